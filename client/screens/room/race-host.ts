import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { PlayerView } from "../../../shared/protocol/view.ts";
import { confirmButton, dialog } from "../../components/dialog.ts";
import "../../components/invite.ts";
import "../../components/next-round.ts";
import { playerName } from "../../components/players.ts";
import "../../components/add-computer.ts";
import "../../components/room-set-up.ts";
import { PageElement } from "../../element.ts";
import type { Room } from "../../net/connection.ts";

const PANELS = {
  game: "Change the game",
  players: "Players and computers",
  secret: "Set the secret",
  invite: "Invite",
};
type Panel = keyof typeof PANELS;

/** What the host of a race can do between rounds. */
@customElement("pr-race-host")
export class RaceHost extends PageElement {
  @property({ attribute: false }) room!: Room;
  @state() private open: Panel | undefined;

  override render(): TemplateResult {
    const { players, phase } = this.room.view;
    const button = (panel: Panel): TemplateResult =>
      html`<button @click=${() => (this.open = panel)}>${PANELS[panel]}</button>`;
    return html`
      <section class="card stack">
        <h2>${players.length === 1 && phase === "results" ? "What next?" : "You are the host"}</h2>
        <div class="actions">
          ${button("game")} ${button("players")} ${players.length > 1 ? button("secret") : nothing}
          ${phase === "results" ? button("invite") : nothing}
        </div>
      </section>
      ${this.open ? dialog(PANELS[this.open], () => (this.open = undefined), this.panel(this.open)) : nothing}`;
  }

  private panel(panel: Panel): TemplateResult {
    const { room } = this;
    if (panel === "game") return html`<pr-room-set-up .room=${room}></pr-room-set-up>`;
    if (panel === "secret")
      return html`<pr-next-round .room=${room} label="Start the round"></pr-next-round>`;
    if (panel === "invite") return html`<pr-invite class="stack" .code=${room.view.code}></pr-invite>`;
    const others = room.view.players.filter(({ id }) => id !== room.view.you?.id);
    return html`
      <pr-add-computer class="stack" .room=${room}></pr-add-computer>
      ${others.length > 0 ? html`<ul class="lines">${others.map((player) => this.line(player))}</ul>` : nothing}`;
  }

  private line(player: PlayerView): TemplateResult {
    const remove = () => this.room.link.send("player:remove", { playerIds: [player.id] });
    return html`<li><span class="grow">${playerName(player)}</span>${confirmButton("Remove", `${player.name} loses their seat.`, remove)}</li>`;
  }
}
