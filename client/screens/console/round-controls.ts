import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Attempt } from "../../components/attempt.ts";
import { confirmButton } from "../../components/dialog.ts";
import { describeGame } from "../../components/how-to.ts";
import { heading } from "../../components/page.ts";
import { secretPegs } from "../../components/pegs.ts";
import { crackedMeter, roundTitle } from "../../components/players.ts";
import { timer } from "../../components/timer.ts";
import { PageElement } from "../../element.ts";
import type { Room } from "../../net/connection.ts";
import { newRequestId } from "../../net/server.ts";

/** The running round. Fires `reveal` when the teacher asks to see, or to hide, the pegs and the secret. */
@customElement("pr-round-controls")
export class RoundControls extends PageElement {
  @property({ attribute: false }) room!: Room;
  @property({ type: Boolean }) revealed = false;
  private readonly attempt = new Attempt(this);

  override render(): TemplateResult {
    const { room, revealed } = this;
    const { view, link } = room;
    const { round, paused } = view;
    const isPlaying = view.phase === "playing";
    const pause = () => this.attempt.run(() => link.send(paused ? "round:resume" : "round:pause", { round }));
    const extend = () =>
      this.attempt.run(() => link.send("round:extend", { round, seconds: 60, requestId: newRequestId() }));
    return html`
      <div class="round-status">
        <div>
          ${heading(`${roundTitle(view)}${paused ? " · paused" : ""}`, "round-title")}
          <p class="small muted">${describeGame(view.rules)}</p>
        </div>
        ${view.settings.scramble ? html`<p class="muted">Each has their own secret</p>` : secretPegs(view.rules, revealed ? view.secret : undefined)}
        ${timer(room)} ${crackedMeter(view)}
      </div>
      <div class="actions">
        ${isPlaying ? html`<button class=${paused ? "primary" : ""} @click=${pause}>${paused ? "Resume" : "Pause"}</button>` : nothing}
        ${isPlaying && view.remainingMs !== null ? html`<button @click=${extend}>Add a minute</button>` : nothing}
        <button @click=${() => this.dispatchEvent(new Event("reveal"))}>${revealed ? "Hide" : "Show"} pegs and secret</button>
        ${confirmButton("End the round", "Everyone stops and sees the secret. Solvers keep their points.", () => link.send("round:end", { round }))}
      </div>
      ${this.attempt.error()}`;
  }
}
