import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { brand, heading } from "../../components/page.ts";
import { PageElement } from "../../element.ts";
import "./assistant.ts";
import "./counter.ts";
import "./scorer.ts";
import "../../styles/toolbox.css";

@customElement("pr-toolbox")
export class Toolbox extends PageElement {
  override render(): TemplateResult {
    return html`
      <div class="page">
        <header>${brand()}</header>
        <main class="stack">
          ${heading("Toolbox")}
          <p class="muted">Everything here runs in your browser. Nothing is uploaded.</p>
          <div class="columns">
            <div class="stack">
              <section class="card stack"><h2>Score two sequences</h2><pr-scorer class="stack"></pr-scorer></section>
              <section class="card stack"><h2>Count characters</h2><pr-counter class="stack"></pr-counter></section>
            </div>
            <section class="card stack"><h2>Assistant for a real board</h2><pr-assistant class="stack"></pr-assistant></section>
          </div>
        </main>
      </div>`;
  }
}
