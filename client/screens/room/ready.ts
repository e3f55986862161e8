import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { ownPlayer } from "../../../shared/protocol/view.ts";
import { Attempt } from "../../components/attempt.ts";
import { PageElement } from "../../element.ts";
import type { Room } from "../../net/connection.ts";
import { nameSome } from "../../state/standings.ts";

/** The way into the next round: one tap for a racer, and a word of patience for everyone else. */
@customElement("pr-ready")
export class Ready extends PageElement {
  @property({ attribute: false }) room!: Room;
  private readonly attempt = new Attempt(this);

  override render(): TemplateResult {
    const { view, link, away } = this.room;
    const own = ownPlayer(view);
    if (!own || view.mode === "class") {
      const over = view.match.over && view.phase === "results";
      return html`<p class="waiting">${over ? "The match is over. The host may start another." : "Waiting for the host to start the round."}</p>`;
    }

    const round = view.round + 1;
    const isHost = view.role === "host";
    const start = () => this.attempt.run(() => link.send("round:start", { round }));
    const ready = () => this.attempt.run(() => link.send("round:ready", { round }));
    const others = view.players.filter((player) => player !== own && !player.computer);
    const button = (label: string, act: () => unknown): TemplateResult =>
      html`${this.attempt.error()}<button class="primary" aria-busy=${this.attempt.busy} @click=${act}>${label}</button>`;

    if (view.players.length === 1 && view.phase === "lobby") {
      return html`${this.attempt.error()}<p class="waiting">Waiting for a friend to join. <button class="link" @click=${start}>Start alone</button></p>`;
    }
    if (view.players.length === 1) return button("Play again", start);
    if (view.phase === "lobby" && isHost) {
      const rivals = view.players.filter((player) => player !== own);
      return html`<p class="waiting" role="status">Against ${nameSome(rivals)}</p>${button("Start the race", start)}`;
    }
    if (!own.ready) {
      const eager = others.filter((player) => player.ready);
      const label = view.phase === "lobby" ? "I'm ready" : view.match.over ? "Rematch" : "Next round";
      return html`
        ${eager.length > 0 ? html`<p class="waiting">${nameSome(eager)} ${eager.length === 1 ? "is" : "are"} ready.</p>` : nothing}
        ${button(label, ready)}`;
    }
    const awaited = others
      .filter((player) => !player.ready)
      .map(({ id, name }) => ({ name: away.has(id) ? `${name} (away)` : name }));
    return html`
      ${this.attempt.error()}
      <p class="waiting" role="status">
        Waiting for ${nameSome(awaited)}. ${isHost ? html`<button class="link" @click=${start}>Start now</button>` : nothing}
      </p>`;
  }
}

export function readyDock(room: Room): TemplateResult {
  return html`<pr-ready class="dock stack" .room=${room}></pr-ready>`;
}
