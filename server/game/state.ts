/**
 * A room's state is never changed in place, so a batch that fails to save is simply dropped. Seats and boards
 * are arrays indexed by `id - 1`: copying 2,000 entries takes about a microsecond, and a Map far longer.
 */
import type { FullRules } from "../../shared/games/rules.ts";
import type { Row } from "../../shared/games/score.ts";
import type { Level, Mode, Settings } from "../../shared/protocol/settings.ts";
import type { Debrief, EndReason, Phase, Placing } from "../../shared/protocol/view.ts";

export interface Seat {
  id: number;
  name: string;
  /** The name without what does not tell two names apart. */
  nameKey: string;
  tokenHash: string;
  computer: Level | null;
  standing: "seated" | "left" | "removed";
  ready: boolean;
  /** In the current match. */
  points: number;
  seatCode: { hash: string; expiresAt: number } | null;
}

export interface PlayedRow extends Row {
  seq: number;
  /** On the round's clock. */
  atMs: number;
}

export interface Board {
  id: number;
  secret: string;
  rows: readonly PlayedRow[];
  status: "playing" | "solved" | "out" | "gave-up";
  /** On the round's clock: above zero for a latecomer. */
  enteredMs: number;
  hintedRows: readonly number[];
  placing: Placing | null;
}

export interface Round {
  number: number;
  match: number;
  rules: FullRules;
  settings: Settings;
  secret: string;
  source: "random" | "typed" | "prepared";
  codemaker: number | null;
  playAt: number;
  /** Null while the clock stands: before play, in a pause, and at the end. */
  runningSince: number | null;
  bankedMs: number;
  limitMs: number | null;
  extensionIds: readonly string[];
  boards: readonly (Board | undefined)[];
  endReason: EndReason | null;
}

export interface RoomState {
  code: string;
  seq: number;
  mode: Mode;
  salt: string;
  createdAt: number;
  activeAt: number;
  rules: FullRules;
  settings: Settings;
  classTokens: { hostHash: string; projectorHash: string } | null;
  hostId: number | null;
  locked: boolean;
  phase: Phase;
  seats: readonly Seat[];
  rounds: readonly Round[];
  match: { number: number; round: number; over: boolean };
  prepared: readonly string[];
  debrief: Debrief | null;
}

export function seatOf(state: RoomState, id: number): Seat | undefined {
  return state.seats[id - 1];
}

export function isSeated(seat: Seat | undefined): seat is Seat & { standing: "seated" } {
  return seat?.standing === "seated";
}

export function seated(state: RoomState): Seat[] {
  return state.seats.filter(isSeated);
}

/** The round whose boards are on show; none in the lobby. */
export function currentRound(state: RoomState): Round | undefined {
  return state.phase === "lobby" ? undefined : state.rounds.at(-1);
}

export function boardOf(round: Round | undefined, id: number): Board | undefined {
  return round?.boards[id - 1];
}

export function boardsOf(round: Round): Board[] {
  return round.boards.filter((board) => board !== undefined);
}

/** Whether the latest round is a race with one player, and nobody who set its secret. */
export function isPractice({ mode, rounds }: RoomState): boolean {
  const round = rounds.at(-1);
  return mode === "race" && round?.codemaker === null && boardsOf(round).length === 1;
}

export function isPaused(state: RoomState): boolean {
  return state.phase === "playing" && currentRound(state)?.runningSince === null;
}

export function elapsedMs(round: Round, now: number): number {
  return round.bankedMs + (round.runningSince === null ? 0 : Math.max(0, now - round.runningSince));
}

/** How long a player took up to their latest row. */
export function timeTaken(board: Board): number {
  return Math.max(0, (board.rows.at(-1)?.atMs ?? 0) - board.enteredMs);
}
