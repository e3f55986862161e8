import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Row } from "../../../shared/games/score.ts";
import type { RoundResult } from "../../../shared/protocol/results.ts";
import { ownPlayer } from "../../../shared/protocol/view.ts";
import { brand, heading } from "../../components/page.ts";
import { rowList, secretPegs } from "../../components/pegs.ts";
import { nameOfRound } from "../../components/players.ts";
import { steady } from "../../components/steady.ts";
import { PageElement } from "../../element.ts";
import words from "../../messages/player.en.ts";
import { voice } from "../../messages/voice.ts";
import type { LiveRoom } from "../../net/connection.ts";
import { loadWork, saveWork, type Work } from "../../state/work.ts";
import { otherBoards } from "./boards.ts";
import { finishingBoard, mayFinish } from "./finishing.ts";
import { raceHost } from "./lobby.ts";
import { menu } from "./menu.ts";
import { duelTally, endingOf, matchOutcome, outcomeDetail, outcomeTitle } from "./outcome.ts";
import { ownGame } from "./own-game.ts";
import { readyDock } from "./ready.ts";
import { standingsCard } from "./standings-card.ts";

const say = voice(words);

@customElement("pr-results")
export class Results extends PageElement {
  @property({ attribute: false }) room!: LiveRoom;
  @property({ attribute: false }) result!: RoundResult;

  override render(): TemplateResult {
    const { room, result } = this;
    const { view } = room;
    const { secret = "", ownResult } = view;
    const { afterLoss, unranked } = loadWork(view);
    const rows = [...(view.you?.rows ?? []), ...unranked];
    const isOpen = mayFinish(view);
    if (isOpen && afterLoss === "finishing")
      return finishingBoard(room, result, rows, (changes) => this.keep(changes));
    const ending = endingOf(view, { result, ownResult });
    const [tally, match] = [duelTally(ending), matchOutcome(ending)];
    const game = isOpen ? this.soFar(rows) : ownGame({ result, secret, rows, ownResult });
    return html`
      <div class="page">
        <header>${brand()}${menu(room)}</header>
        <main class="stack">
          <div class="outcome">
            ${result.settings.pace === "own" ? html`<p class="muted">${nameOfRound(result, "own")}</p>` : nothing}
            ${heading(outcomeTitle(ending))}
            ${secretPegs(result.rules, isOpen ? undefined : secret)}
            <p class="muted">${outcomeDetail(ending)}</p>
            ${tally ? html`<p class="tally">${tally}</p>` : nothing}
            ${unranked.at(-1)?.guess === secret ? html`<p>${say("outcome.unranked", { guesses: rows.length })}</p>` : nothing}
            ${match ? html`<p class="match-outcome">${match}</p>` : nothing}
            ${isOpen ? this.choice() : nothing}
          </div>
          <div class="columns">
            ${rows.length > 0 ? html`<section class="card stack">${game}</section>` : nothing}
            ${
              view.open && view.role !== "host"
                ? nothing
                : html`<div class="stack">
              ${standingsCard(ending, ownPlayer(view)?.name)}
              ${isOpen ? nothing : otherBoards(room, result)}
              ${view.role === "host" && !view.open ? raceHost(room) : nothing}
            </div>`
            }
          </div>
          ${readyDock(room)}
        </main>
      </div>`;
  }

  private soFar(rows: Row[]): TemplateResult {
    return html`<h2>${say("results.so_far")}</h2>${rowList(this.result.rules, rows)}`;
  }

  private choice(): TemplateResult {
    return html`
      <div class="actions">
        <button ${steady("")} @click=${() => this.keep({ afterLoss: "finishing" })}>${say("results.finish")}</button>
        <button ${steady("")} @click=${() => this.keep({ afterLoss: "revealed" })}>${say("results.show_answer")}</button>
      </div>`;
  }

  /** The room is told too, so that its host does not start over someone who is still at it. */
  private keep(changes: Partial<Work>): void {
    const { view, link } = this.room;
    saveWork(view, changes);
    const { afterLoss, unranked } = loadWork(view);
    const row = afterLoss === "finishing" ? (view.you?.rows.length ?? 0) + unranked.length + 1 : null;
    void link.send("round:finish", { round: view.round, row });
    this.requestUpdate();
  }
}
