import { stringify } from "csv-stringify/sync";
import type { FullRules } from "../../shared/games/rules.ts";
import { describeRules, describeScore } from "../../shared/messages/describe.ts";
import { describeOutcome } from "../../shared/messages/describe-outcome.ts";
import {
  countContradictions,
  type Report,
  type ReportBoard,
  type ReportPlayer,
  type ReportRound,
} from "../../shared/protocol/report.ts";

type Cell = string | number | null;

const COLUMNS = [
  ...["round", "match", "game", "player_id", "name", "seat", "secret", "outcome"],
  ...["guesses", "seconds", "rank", "points", "contradictions", "hints"],
];
const ROW_COLUMNS = ["guess", "score", "possible", "contradicts_row"];

/** One line per player per finished round. The byte-order mark is what makes Excel read it as UTF-8. */
export function reportCsv({ players, rounds }: Report, delimiter: "," | ";"): string {
  const lines = rounds.flatMap((round) =>
    round.boards.map((board, place) => lineOf(round, players[place] as ReportPlayer, board)),
  );
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), COLUMNS.length);
  const rowCount = (width - COLUMNS.length) / ROW_COLUMNS.length;
  const rowHeadings = Array.from({ length: rowCount }, (_, row) =>
    ROW_COLUMNS.map((name) => `${name}_${row + 1}`),
  );
  const table = [[...COLUMNS, ...rowHeadings.flat()], ...lines];
  return stringify(
    table.map((line) => Array.from({ length: width }, (_, place) => line[place] ?? null)),
    { bom: true, delimiter, record_delimiter: "windows", escape_formulas: true },
  );
}

function lineOf({ round, match, rules }: ReportRound, player: ReportPlayer, board: ReportBoard): Cell[] {
  return [
    round,
    match,
    describeRules(rules),
    player.id,
    player.name,
    player.computer ? `computer (${player.computer})` : player.standing,
    board.secret === null ? null : codeCell(rules, board.secret),
    describeOutcome(board.outcome),
    board.rows.length,
    board.timeMs === null ? null : Math.floor(board.timeMs / 1000),
    board.rank,
    board.points,
    countContradictions(board.rows),
    board.hints,
    ...board.rows.flatMap((row) => [
      codeCell(rules, row.guess),
      describeScore(rules, row.score),
      row.possible,
      row.contradicts,
    ]),
  ];
}

/** A spreadsheet would turn the code 0123 into 123, and 1e23 into a very large number. */
function codeCell(rules: FullRules, code: string): Cell {
  if (rules.kind === "number") return Number(code);
  return /\d/.test(rules.symbols) ? [...code].join(" ") : code;
}
