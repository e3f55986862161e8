import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { brand, heading } from "../../components/page.ts";
import { PageElement } from "../../element.ts";
import "./assistant.ts";
import "./counter.ts";
import "./scorer.ts";
import "../../styles/toolbox.css";
import words from "../../messages/toolbox.en.ts";
import { voice } from "../../messages/voice.ts";

const say = voice(words);

@customElement("pr-toolbox")
export class Toolbox extends PageElement {
  override render(): TemplateResult {
    return html`
      <div class="page">
        <header>${brand()}</header>
        <main class="stack">
          ${heading(say("toolbox.toolbox"))}
          <p class="muted">${say("toolbox.privacy")}</p>
          <div class="columns">
            <div class="stack">
              <section class="card stack"><h2>${say("toolbox.score_two_sequences")}</h2><pr-scorer class="stack"></pr-scorer></section>
              <section class="card stack"><h2>${say("toolbox.count_characters")}</h2><pr-counter class="stack"></pr-counter></section>
            </div>
            <section class="card stack"><h2>${say("toolbox.assistant_real_board")}</h2><pr-assistant class="stack"></pr-assistant></section>
          </div>
        </main>
      </div>`;
  }
}
