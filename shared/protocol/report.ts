import type { FullRules } from "../games/rules.ts";
import type { Row } from "../games/score.ts";
import type { Level, Mode, Settings } from "./settings.ts";
import type { EndReason } from "./view.ts";

/** The record of a room's finished rounds. */
export interface Report {
  code: string;
  mode: Mode;
  createdAt: string;
  /** When the room is deleted, if nothing more happens in it. */
  expiresAt: string;
  players: ReportPlayer[];
  rounds: ReportRound[];
}

export interface ReportPlayer {
  id: number;
  name: string;
  computer: Level | null;
  standing: "seated" | "left" | "removed";
}

export interface ReportRound {
  round: number;
  match: number;
  rules: FullRules;
  settings: Settings;
  secret: string;
  startedAt: string;
  durationMs: number;
  endReason: EndReason;
  /** One for each of the report's players, in the same order. */
  boards: ReportBoard[];
}

export type Outcome = "solved" | "unfinished" | "out" | "gave-up" | "codemaker" | "absent";

export interface ReportBoard {
  playerId: number;
  outcome: Outcome;
  secret: string | null;
  rows: ReportRow[];
  timeMs: number | null;
  rank: number | null;
  points: number;
  hints: number;
}

export interface ReportRow extends Row {
  /** Secrets still possible after this row; null if the report was too large to count them all in time. */
  possible: number | null;
  /** The earlier row that this guess contradicts. */
  contradicts: number | null;
}

export const OUTCOME_WORDS: Record<Outcome, string> = {
  solved: "solved",
  unfinished: "unfinished",
  out: "out of guesses",
  "gave-up": "gave up",
  codemaker: "set the secret",
  absent: "not in this round",
};

export function countContradictions(rows: readonly ReportRow[]): number {
  return rows.filter((row) => row.contradicts !== null).length;
}
