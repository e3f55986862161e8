import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { formatRoomCode } from "../../../shared/protocol/room-code.ts";
import { isBetweenRounds, ownPlayer } from "../../../shared/protocol/view.ts";
import type { Answer } from "../../../shared/result.ts";
import { closeDialog, confirmButton, dialog } from "../../components/dialog.ts";
import { howToPlay, rulesLines } from "../../components/how-to.ts";
import { PageElement } from "../../element.ts";
import type { Room } from "../../net/connection.ts";
import { navigate } from "../../router.ts";
import { forgetSeat, seatInTab } from "../../state/seats.ts";

/** The rules, and the ways out of a round or a room. */
@customElement("pr-menu")
export class Menu extends PageElement {
  @property({ attribute: false }) room!: Room;
  @state() private open = false;

  override render(): TemplateResult {
    const title = `Room ${formatRoomCode(this.room.view.code)}`;
    return html`
      <button class="pill" aria-haspopup="dialog" @click=${() => (this.open = true)}>Menu</button>
      ${this.open ? dialog(title, () => (this.open = false), this.body()) : nothing}`;
  }

  private body(): TemplateResult {
    const { view, link } = this.room;
    const { round } = view;
    const own = ownPlayer(view);
    const canGiveUp = view.phase === "playing" && own?.status === "playing";
    const canEnd = view.role === "host" && !isBetweenRounds(view.phase);
    const resume = (event: Event): void => {
      void link.send("round:resume", { round });
      closeDialog(event.target as Element);
    };
    return html`
      ${own ? html`<p>You are <b><bdi>${own.name}</bdi></b>.</p>` : nothing}
      <div class="actions">
        ${canGiveUp ? confirmButton("Give up", "You will see the secret when the round ends.", () => link.send("round:give-up", { round })) : nothing}
        ${canEnd && view.paused ? html`<button @click=${resume}>Resume</button>` : nothing}
        ${canEnd ? confirmButton("End the round", "It ends for everyone, and nobody scores.", () => link.send("round:end", { round })) : nothing}
        ${own ? confirmButton("Leave", "You give up your seat and your points in this room.", () => this.leave()) : html`<a class="button" href="./">Stop watching</a>`}
      </div>
      <h3>How to play</h3>
      ${rulesLines(view)} ${howToPlay(view.rules)}
      ${view.rules.kind === "code" ? html`<p class="small muted">On a keyboard: type pegs, ← → to move, ↑ to copy your last row, Backspace to delete, Enter to guess.</p>` : nothing}`;
  }

  private async leave(): Promise<Answer> {
    const seat = seatInTab(this.room.view.code);
    await this.room.link.send("player:leave", {});
    // Any answer means that the seat is gone: the server may close the connection before its ack is read.
    if (seat) forgetSeat(seat);
    navigate("", "replace");
    return { ok: true };
  }
}

export function menu(room: Room): TemplateResult {
  return html`<pr-menu .room=${room}></pr-menu>`;
}
