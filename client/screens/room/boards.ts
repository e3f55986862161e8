import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { BoardView, PlayerView } from "../../../shared/protocol/view.ts";
import { selectField } from "../../components/fields.ts";
import { pegs, rowList } from "../../components/pegs.ts";
import { playerName, statusTag } from "../../components/players.ts";
import { PageElement } from "../../element.ts";
import type { Room } from "../../net/connection.ts";
import { entrants } from "../../state/standings.ts";

/** The other players' boards after a round: all of them in a race, and any one of them in a class. */
@customElement("pr-boards")
export class Boards extends PageElement {
  @property({ attribute: false }) room!: Room;
  @state() private chosen: number | null = null;
  @state() private fetched: BoardView | undefined;

  override render(): unknown {
    const { view } = this.room;
    const others = entrants(view).filter(({ id }) => id !== view.you?.id);
    if (view.mode === "race") return others.map((player) => this.card(player));
    if (others.length === 0) return nothing;
    const names = others
      .map(({ id, name }): [number, string] => [id, name])
      .sort(([, one], [, other]) => one.localeCompare(other));
    const board = this.fetched?.playerId === this.chosen ? this.fetched : undefined;
    const secret = view.settings.scramble ? board?.secret : undefined;
    return html`
      <section class="card stack">
        ${selectField<number | null>("See another player's board", [[null, "Choose a player"], ...names], this.chosen, (id) => this.choose(id))}
        ${secret === undefined ? nothing : html`<p class="inline">Their secret: ${pegs(view.rules, secret)}</p>`}
        ${board ? rowList(view.rules, board.rows) : nothing}
      </section>`;
  }

  private card(player: PlayerView): TemplateResult {
    return html`
      <section class="card stack">
        <h2 class="tile-top">${playerName(player)}${statusTag(player, false)}</h2>
        ${rowList(this.room.view.rules, player.rows)}
      </section>`;
  }

  private async choose(playerId: number | null): Promise<void> {
    this.chosen = playerId;
    const answer = playerId === null ? undefined : await this.room.link.send("player:board", { playerId });
    if (answer?.ok) this.fetched = answer.board;
  }
}
