import {
  countContradictions,
  type Report,
  type ReportBoard,
  type ReportPlayer,
} from "../../../shared/protocol/report.ts";

export interface Totals {
  played: number;
  solved: number;
  points: number;
  /** Over the rounds that were solved. */
  averageGuesses: number | null;
  /** Of the guesses that had a clue to go by, the percentage that fitted them all. */
  fitClues: number | null;
  contradictions: number;
}

export function totalsOf(boards: ReportBoard[]): Totals {
  const solved = boards.filter(({ outcome }) => outcome === "solved");
  const informed = sum(boards, ({ rows }) => Math.max(0, rows.length - 1));
  const contradictions = sum(boards, ({ rows }) => countContradictions(rows));
  return {
    played: boards.filter(tookPart).length,
    solved: solved.length,
    points: sum(boards, ({ points }) => points),
    averageGuesses: solved.length === 0 ? null : sum(solved, ({ rows }) => rows.length) / solved.length,
    fitClues: informed === 0 ? null : Math.round(100 * (1 - contradictions / informed)),
    contradictions,
  };
}

export function tookPart({ outcome }: ReportBoard): boolean {
  return outcome !== "absent" && outcome !== "codemaker";
}

export interface PlayerRecord {
  player: ReportPlayer;
  /** One for each round. */
  boards: ReportBoard[];
}

/** By name. With `match`, only that match's rounds count. */
export function recordsOf({ players, rounds: all }: Report, match?: number): PlayerRecord[] {
  const rounds = all.filter((round) => match === undefined || round.match === match);
  return players
    .map((player, place) => ({ player, boards: rounds.flatMap(({ boards }) => boards[place] ?? []) }))
    .sort((one, other) => one.player.name.localeCompare(other.player.name));
}

function sum(boards: ReportBoard[], amount: (board: ReportBoard) => number): number {
  return boards.reduce((total, board) => total + amount(board), 0);
}
