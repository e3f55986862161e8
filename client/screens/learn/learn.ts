import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { brand, heading } from "../../components/page.ts";
import { PageElement } from "../../element.ts";
import words from "../../messages/learn.en.ts";
import { voice } from "../../messages/voice.ts";
import "./first-game.ts";

const say = voice(words);

@customElement("pr-learn")
export class LearnPage extends PageElement {
  override render(): TemplateResult {
    return html`
      <div class="page narrow">
        <header>${brand()}</header>
        <main class="card">${heading(say("learn.title"), "unseen")}<pr-first-game class="stack"></pr-first-game></main>
      </div>`;
  }
}
