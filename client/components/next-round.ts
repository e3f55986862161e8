import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { gameFor } from "../../shared/games/game.ts";
import { PageElement } from "../element.ts";
import type { Room } from "../net/connection.ts";
import { Attempt } from "./attempt.ts";
import { onSubmit, typedIn } from "./fields.ts";

/** The host's start button, with a secret of their own if they like. It is masked, since this screen is often projected. */
@customElement("pr-next-round")
export class NextRound extends PageElement {
  @property({ attribute: false }) room!: Room;
  @property() label = "";
  @state() private secret = "";
  @state() private shown = false;
  private readonly attempt = new Attempt(this);

  override render(): TemplateResult {
    const { prepared, mode, rules, settings } = this.room.view;
    const isPrivatePick = settings.scramble && rules.kind === "number";
    return html`
      <form class="stack" @submit=${onSubmit(() => this.start())}>
        ${isPrivatePick ? html`<p class="muted">With scramble on, each player gets a number of their own, picked at random.</p>` : this.field(prepared)}
        ${mode === "race" ? html`<p class="small muted">If you set the secret, you sit the round out and watch the pegs.</p>` : nothing}
        ${this.attempt.error()}
        <button class="primary" aria-busy=${this.attempt.busy}>${this.label}</button>
      </form>`;
  }

  private field(prepared: number): TemplateResult {
    return html`
      <div class="with-button">
        <label class="field">
          <span>Secret <small>Leave it empty for ${prepared > 0 ? `the next prepared one (${prepared} left)` : "a random pick"}.</small></span>
          <input
            type=${this.shown ? "text" : "password"}
            autocomplete="off"
            spellcheck="false"
            .value=${live(this.secret)}
            @input=${(event: Event) => (this.secret = typedIn(event))}
          />
        </label>
        <button type="button" @click=${() => (this.shown = !this.shown)}>${this.shown ? "Hide" : "Show"}</button>
      </div>`;
  }

  private start(): void {
    const { view, link } = this.room;
    const round = view.round + 1;
    void this.attempt.run(() => {
      if (this.secret.trim() === "") return link.send("round:start", { round });
      const secret = gameFor(view.rules).parse(this.secret);
      return secret.ok ? link.send("round:start", { round, secret: secret.value }) : secret;
    });
  }
}
