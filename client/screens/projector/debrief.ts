import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { FullRules } from "../../../shared/games/rules.ts";
import { formatNumber } from "../../../shared/words.ts";
import { errorLine } from "../../components/action.ts";
import { numberLine } from "../../components/number-line.ts";
import { lengthOf, pegs, pinsWithWords } from "../../components/pegs.ts";
import { bar } from "../../components/players.ts";
import { rowRemark } from "../../components/review-words.ts";
import { PageElement } from "../../element.ts";
import words from "../../messages/projector.en.ts";
import { explain, voice } from "../../messages/voice.ts";
import type { LiveRoom } from "../../net/connection.ts";
import { DebriefedGame, type DebriefedRow } from "../../thinking/debrief.ts";

const say = voice(words);

const MAX_ROWS_SHOWN = 7;

/** One game, a row at a time, with the possibilities shrinking. The teacher steps it from the console. */
@customElement("pr-debrief")
export class Debrief extends PageElement {
  @property({ attribute: false }) room!: LiveRoom;
  private readonly game = new DebriefedGame(this);

  override render(): unknown {
    const { rules, debrief, players } = this.room.view;
    if (!debrief) return nothing;
    const game = this.game.of(this.room);
    if (!game?.ok)
      return game
        ? errorLine(explain(game.error))
        : html`<p class="loading">${say("debrief.working_it_out")}</p>`;
    const rows = game.value.slice(0, debrief.step);
    const name = players.find(({ id }) => id === debrief.playerId)?.name;
    const hidden = Math.max(0, rows.length - MAX_ROWS_SHOWN);
    const row = ({ guess, score, after }: DebriefedRow, place: number): TemplateResult => html`
      <li class="row played">
        <span class="row-number">${hidden + place + 1}</span>${pegs(rules, guess)}${pinsWithWords(rules, score)}
        <span class="grow"></span><b>${formatNumber(after)}</b>
      </li>`;
    return html`
      <div class="halves">
        <section class="card stack">
          <h2>${name === undefined ? say("debrief.solver_game") : say.rich("debrief.player_game", { name })}</h2>
          ${rows.length === 0 ? html`<p class="muted">${say("debrief.first_guess")}</p>` : nothing}
          <ol class="rows" data-length=${lengthOf(rules)}>${rows.slice(hidden).map(row)}</ol>
        </section>
        <section class="card stack centred possibilities">${possibilities(rules, game.value[0]?.before ?? 1, rows)}</section>
      </div>`;
  }
}

function possibilities(rules: FullRules, start: number, rows: DebriefedRow[]): TemplateResult {
  const last = rows.at(-1);
  const left = last?.after ?? start;
  const remark = last ? rowRemark(last, rules, last.guess) : "";
  return html`
    <h2>${say.rich("debrief.still_possible", { left, kind: rules.kind })}</h2>
    ${rules.kind === "number" ? numberLine(rules, rows) : bar(left / start)}
    ${last?.left.length ? html`<div class="codes">${last.left.map((code) => pegs(rules, code))}</div>` : nothing}
    ${remark ? html`<p>${remark}</p>` : nothing}`;
}
