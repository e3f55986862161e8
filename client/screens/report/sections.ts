import { html, nothing, type TemplateResult } from "lit";
import { describeRanking } from "../../../shared/messages/describe.ts";
import { describeOutcome } from "../../../shared/messages/describe-outcome.ts";
import {
  countContradictions,
  type Report,
  type ReportBoard,
  type ReportPlayer,
  type ReportRound,
  type ReportRow,
} from "../../../shared/protocol/report.ts";
import { formatDuration, formatNumber } from "../../../shared/words.ts";
import { guessesChart } from "../../components/chart.ts";
import { describeGame } from "../../components/how-to.ts";
import { pegs, rowList } from "../../components/pegs.ts";
import { nameOfRound, playerName, tag } from "../../components/players.ts";
import words from "../../messages/report.en.ts";
import { voice } from "../../messages/voice.ts";
import { isStruck, type PlayerRecord, recordsOf, totalsOf } from "./totals.ts";

const say = voice(words);

const NONE = "–";

export function summarySection(report: Report, records: PlayerRecord[]): TemplateResult {
  const whole = totalsOf(records.flatMap(({ boards }) => boards));
  const matches = [...new Set(report.rounds.map(({ match }) => match))];
  return html`
    <section class="card stack">
      <h2>${say("report.summary")}</h2>
      <dl class="figures">
        <div><dt>${say("report.players")}</dt><dd>${formatNumber(records.length)}</dd></div>
        <div><dt>${say("report.boards_cracked")}</dt><dd>${say("report.solved_of", { solved: whole.solved, played: whole.played })}</dd></div>
        <div><dt>${say("report.average_guesses")}</dt><dd>${whole.averageGuesses ? formatNumber(whole.averageGuesses, 1) : NONE}</dd></div>
        <div><dt>${say("report.fit_the_clues")}</dt><dd>${whole.fitClues === null ? NONE : say("report.percent", { percent: whole.fitClues })}</dd></div>
      </dl>
      ${matches.map((match) => {
        const label = matches.length === 1 ? say("report.all_rounds") : say("report.match", { match });
        return html`${matches.length === 1 ? nothing : html`<h3>${label}</h3>`}${standingsTable(label, recordsOf(report, match))}`;
      })}
      <p class="small muted">
        ${say("report.contradictions_explained")}
      </p>
    </section>`;
}

/** The ranks are those that the phones and the projector showed. An open match has none yet. */
function standingsTable(label: string, records: PlayerRecord[]): TemplateResult {
  const ranked = records
    .map(({ player, boards }) => ({ item: { player, ...totalsOf(boards) }, rank: boards.at(-1)?.matchRank }))
    .sort((one, other) => (one.rank ?? Number.MAX_VALUE) - (other.rank ?? Number.MAX_VALUE));
  const lines = ranked.map(({ item, rank }) => [
    who(item.player),
    rank ?? NONE,
    rank ? item.points : NONE,
    item.played > 0
      ? say("report.solved_of", { solved: item.solved, played: item.played })
      : say("report.not_begun"),
    item.averageGuesses ? formatNumber(item.averageGuesses, 1) : NONE,
    item.fitClues === null ? NONE : say("report.percent", { percent: item.fitClues }),
    item.contradictions,
  ]);
  return table(
    label,
    [
      say("report.name"),
      say("report.rank"),
      say("report.points"),
      say("report.cracked"),
      say("report.average_guesses"),
      say("report.fit_the_clues"),
      say("report.contradictions"),
    ],
    lines,
  );
}

export function roundSection(report: Report, round: ReportRound): TemplateResult {
  const entrants = round.boards.filter(({ counted }) => counted);
  const needed = entrants.filter(({ outcome }) => outcome === "solved").map(({ rows }) => rows.length);
  const name = roundLabel(report, round);
  const lines = report.players
    .map((player, place) => ({ player, board: round.boards[place] as ReportBoard }))
    .filter(({ board }) => board.counted || board.outcome === "codemaker")
    .sort((one, other) => (one.board.rank ?? Number.MAX_VALUE) - (other.board.rank ?? Number.MAX_VALUE))
    .map(({ player, board }) => [
      isStruck(report, player) ? playerName({ name: null }) : who(player),
      describeOutcome(board.outcome),
      board.rank ?? NONE,
      board.rows.length,
      board.timeMs === null ? NONE : formatDuration(board.timeMs),
      round.endReason ? board.points : NONE,
      countContradictions(board.rows),
    ]);
  return html`
    <section class="card stack">
      <h2 class="inline">${name} ${round.settings.scramble ? tag(say("report.scrambled")) : pegs(round.rules, round.secret)}</h2>
      <p class="muted">${describeGame(round.rules)}. ${describeRanking(round.settings.ranking)} ${round.settings.pace === "own" ? nothing : say("report.took", { time: formatDuration(round.durationMs) })}</p>
      ${guessesChart(needed, { label: say("report.not_cracked"), value: entrants.length - needed.length })}
      ${table(name, [say("report.name"), say("report.outcome"), say("report.rank"), say("report.guesses"), say("report.time"), say("report.points"), say("report.contradictions")], lines)}
    </section>`;
}

export function boardsSection(report: Report, { player, boards }: PlayerRecord): TemplateResult {
  const { rounds } = report;
  const notes = ({ possible, contradicts }: ReportRow): TemplateResult => html`
    <span class="row-notes">
      ${possible === null ? nothing : html`<span>${say("report.possible", { possible })}</span>`}
      ${contradicts === null ? nothing : tag(say("report.contradicts", { row: contradicts }), "warn")}
    </span>`;
  const one = (round: ReportRound, board: ReportBoard): TemplateResult => html`
    <div class="stack">
      <h4 class="inline">
        ${say("report.round_outcome", { round: roundLabel(report, round), outcome: describeOutcome(board.outcome) })} ${board.hints > 0 ? tag(say("report.used_hints")) : nothing}
        ${round.settings.scramble && board.secret !== null ? pegs(round.rules, board.secret) : nothing}
      </h4>
      ${board.counted ? rowList(round.rules, board.rows, notes) : nothing}
    </div>`;
  return html`
    <section class="card stack player-boards">
      <h3>${who(player)}</h3>
      <div class="boards">${boards.map((board, place) => (rounds[place] && board.outcome !== "absent" ? one(rounds[place], board) : nothing))}</div>
    </section>`;
}

function roundLabel({ rounds }: Report, round: ReportRound): string {
  const name = nameOfRound(round, round.settings.pace);
  return rounds.at(-1)?.match === 1 ? name : say("report.in_match", { match: round.match, round: name });
}

function who({ name, computer, standing }: ReportPlayer): TemplateResult {
  return html`${playerName({ name, computer: computer ?? undefined })} ${standing === "seated" ? nothing : tag(say("report.departure", { standing }))}`;
}

function table(label: string, headings: string[], lines: unknown[][]): TemplateResult {
  return html`
    <div class="scrolls" role="group" aria-label=${label} tabindex="0">
      <table>
        <thead><tr>${headings.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
        <tbody>${lines.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
      </table>
    </div>`;
}
