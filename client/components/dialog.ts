import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ref } from "lit/directives/ref.js";
import type { Answer } from "../../shared/result.ts";
import { PageElement } from "../element.ts";
import words from "../messages/common.en.ts";
import { voice } from "../messages/voice.ts";
import { Attempt } from "./attempt.ts";
import { rescueFocus } from "./page.ts";

const say = voice(words);

/** A modal dialog that is open for as long as it is rendered. */
export function dialog(title: string, closed: () => void, body: unknown): TemplateResult {
  const onClose = (): void => {
    closed();
    setTimeout(rescueFocus);
  };
  return html`
    <dialog aria-label=${title} @close=${onClose} ${ref(show)}>
      <div class="dialog-top">
        <h2 dir="auto">${title}</h2>
        <button class="icon" aria-label=${say("dialog.close")} @click=${(event: Event) => closeDialog(event.target as Element)}>×</button>
      </div>
      <div class="stack">${body}</div>
    </dialog>`;
}

/** Closes the dialog around an element. The browser hands the focus back to whatever opened it. */
export function closeDialog(inside: Element | null): void {
  inside?.closest("dialog")?.close();
}

function show(element: Element | undefined): void {
  queueMicrotask(() => {
    if (element instanceof HTMLDialogElement && element.isConnected && !element.open) element.showModal();
  });
}

/** A button for something that cannot be undone. It asks first. */
@customElement("pr-confirm")
export class Confirm extends PageElement {
  @property() label = "";
  @property() question = "";
  @property({ attribute: false }) action!: () => Promise<Answer>;
  @state() private asking = false;
  private readonly attempt = new Attempt(this);

  override render(): TemplateResult {
    return html`
      <button @click=${() => (this.asking = true)}>${this.label}</button>
      ${this.asking ? dialog(say("dialog.question", { action: this.label }), () => (this.asking = false), this.body()) : nothing}`;
  }

  private body(): TemplateResult {
    return html`
      <p>${this.question}</p>
      ${this.attempt.error()}
      <div class="actions">
        <button @click=${(event: Event) => closeDialog(event.target as Element)}>${say("dialog.cancel")}</button>
        <button class="danger" aria-busy=${this.attempt.busy} @click=${this.confirm}>${this.label}</button>
      </div>`;
  }

  private async confirm(): Promise<void> {
    const outer = this.closest("dialog");
    if (!(await this.attempt.run(this.action))) return;
    this.querySelector("dialog")?.close();
    outer?.close();
  }
}

export function confirmButton(
  label: string,
  question: string,
  action: () => Promise<Answer>,
): TemplateResult {
  return html`<pr-confirm .label=${label} .question=${question} .action=${action}></pr-confirm>`;
}
