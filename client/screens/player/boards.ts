import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { LOCALE } from "../../../shared/messages/locale.ts";
import type { Finisher, RoundResult } from "../../../shared/protocol/results.ts";
import type { BoardView } from "../../../shared/protocol/view.ts";
import { selectField } from "../../components/fields.ts";
import { pegs, rowList } from "../../components/pegs.ts";
import { playerName, statusTag } from "../../components/players.ts";
import { PageElement } from "../../element.ts";
import words from "../../messages/player.en.ts";
import { voice } from "../../messages/voice.ts";
import type { LiveRoom } from "../../net/connection.ts";
import { entrants, isAmongFriends } from "../../state/players.ts";

const say = voice(words);

/** The other players' boards in a finished round: all of them in a race, and any one of them in a class. */
@customElement("pr-boards")
export class Boards extends PageElement {
  @property({ attribute: false }) room!: LiveRoom;
  @property({ attribute: false }) result!: RoundResult;
  @state() private chosen: number | null = null;
  private readonly boards = new Map<number, BoardView | undefined>();

  override render(): unknown {
    const { view } = this.room;
    const { finishers, round, settings } = this.result;
    if (isAmongFriends(view))
      return finishers.filter(({ id }) => id !== view.you?.id).map((rival) => this.card(rival));
    const isOnShow = round === view.round && settings.pace === "together";
    const named = new Map(
      [...finishers, ...(isOnShow ? entrants(view) : [])].map(({ id, name }) => [id, name]),
    );
    const choices = [...named]
      .filter((choice): choice is [number, string] => choice[0] !== view.you?.id && choice[1] !== null)
      .sort(([, one], [, other]) => one.localeCompare(other, LOCALE));
    if (choices.length === 0) return nothing;
    return html`
      <section class="card stack">
        ${selectField<number | null>(say("results.see_board"), [[null, say("results.choose_player")], ...choices], this.chosen, (id) => (this.chosen = id))}
        ${this.chosen === null ? nothing : this.rows(this.chosen)}
      </section>`;
  }

  private card(rival: Finisher): TemplateResult {
    return html`
      <section class="card stack">
        <h2 class="tile-top">${playerName(rival)}${statusTag(rival.status, rival.guesses)}</h2>
        ${this.rows(rival.id)}
      </section>`;
  }

  private rows(playerId: number): unknown {
    const { rules, settings } = this.result;
    if (!this.boards.has(playerId)) void this.fetch(playerId);
    const { rows, secret } = this.boards.get(playerId) ?? {};
    return html`
      ${secret !== undefined && settings.scramble ? html`<p class="inline">${say.rich("results.their_secret", { pegs: pegs(rules, secret) })}</p>` : nothing}
      ${rows ? rowList(rules, rows) : nothing}`;
  }

  private async fetch(playerId: number): Promise<void> {
    this.boards.set(playerId, undefined);
    const answer = await this.room.link.send("player:board", { playerId, round: this.result.round });
    if (answer.ok) this.boards.set(playerId, answer.board);
    this.requestUpdate();
  }
}

export function otherBoards(room: LiveRoom, result: RoundResult): unknown {
  return keyed(result.round, html`<pr-boards class="stack" .room=${room} .result=${result}></pr-boards>`);
}
