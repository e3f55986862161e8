import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { gameFor } from "../../shared/games/game.ts";
import { PageElement } from "../element.ts";
import words from "../messages/set-up.en.ts";
import { voice } from "../messages/voice.ts";
import type { LiveRoom } from "../net/connection.ts";
import { Action } from "./action.ts";
import { onSubmit, typedIn } from "./fields.ts";
import { steady } from "./steady.ts";

const say = voice(words);

/** The host's start button, with a secret of their own if they like. It is masked, since this screen is often projected. */
@customElement("pr-next-round")
export class NextRound extends PageElement {
  @property({ attribute: false }) room!: LiveRoom;
  @property() label = "";
  @state() private secret = "";
  @state() private shown = false;
  private readonly action = new Action(this);

  override render(): TemplateResult {
    const { prepared, you, rules, settings } = this.room.view;
    const isPrivatePick = settings.scramble && rules.kind === "number";
    return html`
      <form class="stack" @submit=${onSubmit(() => this.start())}>
        ${isPrivatePick ? html`<p class="muted">${say("next_round.scrambled_numbers")}</p>` : settings.pace === "own" && !you ? nothing : this.field(prepared)}
        ${you ? html`<p class="small muted">${say("next_round.codemaker_note")}</p>` : nothing}
        ${this.action.error()}
        <button class="primary" ${steady(this.label)} aria-busy=${this.action.busy}>${this.label}</button>
      </form>`;
  }

  private field(prepared: number): TemplateResult {
    return html`
      <div class="with-button">
        <label class="field">
          <span>${say("next_round.secret")} <small>${say("next_round.leave_empty", { prepared })}</small></span>
          <input
            type=${this.shown ? "text" : "password"}
            autocomplete="off"
            spellcheck="false"
            .value=${live(this.secret)}
            @input=${(event: Event) => (this.secret = typedIn(event))}
          />
        </label>
        <button type="button" @click=${() => (this.shown = !this.shown)}>${this.shown ? say("next_round.hide") : say("next_round.show")}</button>
      </div>`;
  }

  private start(): void {
    const { view, link } = this.room;
    const round = view.latestRound + 1;
    void this.action.run(() => {
      if (this.secret.trim() === "") return link.send("round:start", { round });
      const secret = gameFor(view.rules).parse(this.secret);
      return secret.ok ? link.send("round:start", { round, secret: secret.value }) : secret;
    });
  }
}
