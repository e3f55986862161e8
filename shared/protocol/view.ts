import type { FullRules } from "../games/rules.ts";
import type { Row, Score } from "../games/score.ts";
import type { Level, Mode, Settings } from "./settings.ts";

export type Phase = "lobby" | "countdown" | "playing" | "results";
export type Role = "host" | "player" | "watcher" | "projector";

export const END_REASONS = ["won", "all-done", "time-up", "host"] as const;
export type EndReason = (typeof END_REASONS)[number];

/** "waiting": seated, but not in this round. "out": no guesses left. */
export type Status = "waiting" | "codemaker" | "playing" | "solved" | "out" | "gave-up";

/** Someone's row, with as much as the viewer may know. */
export interface SeenRow {
  score: Score;
  guess?: string;
  /** When it was played, on the round's clock. Only for a host who is not playing. */
  atMs?: number;
}

/** Where a solver came in one round. */
export interface Placing {
  rank: number;
  points: number;
  timeMs: number;
}

export interface PlayerView {
  id: number;
  name: string;
  status: Status;
  rows: SeenRow[];
  /** Points in this match. Absent while rankings are hidden. */
  points?: number;
  /** In "results", for a solver. Absent while rankings are hidden. */
  placing?: Placing;
  ready?: true;
  computer?: Level;
  hints?: number;
}

/** The game that the projector steps through: a player's, or with no player, the solver's. */
export interface Debrief {
  playerId: number | null;
  /** How many rows are shown. */
  step: number;
}

/** The part of a view that is the same for every viewer. */
export interface RoomFacts {
  rules: FullRules;
  settings: Settings;
  phase: Phase;
  paused: boolean;
  locked: boolean;
  /** Counts through the life of the room; 0 before the first. */
  round: number;
  /** `round` is the place of the latest round in the match. */
  match: { round: number; over: boolean };
  /** Of the countdown or the round. */
  remainingMs: number | null;
  /** Playing time so far, pauses left out. */
  elapsedMs: number;
  /** In a race, the seat that hosts. */
  hostId: number | null;
  /** How many prepared secrets are left. */
  prepared: number;
  endReason: EndReason | null;
  debrief: Debrief | null;
}

export interface View extends RoomFacts {
  code: string;
  seq: number;
  mode: Mode;
  role: Role;
  players: PlayerView[];
  you?: { id: number; rows: Row[] };
  /** For players and watchers only in "results"; under scramble, the viewer's own. */
  secret?: string;
  /** For the host of a class. */
  preparedSecrets?: string[];
}

/** What the join screen needs: far less than a view of a large room, and given by a locked room too. */
export interface Invitation {
  code: string;
  mode: Mode;
  rules: FullRules;
  players: number;
  locked: boolean;
  generatedNames: boolean;
  hostName: string | null;
  suggestedName: string;
}

/** One player's round in full. */
export interface BoardView {
  playerId: number;
  rows: SeenRow[];
  /** That player's secret, once the viewer may know it. */
  secret?: string;
}

export function isBetweenRounds(phase: Phase): boolean {
  return phase === "lobby" || phase === "results";
}

export function ownPlayer({ players, you }: View): PlayerView | undefined {
  return players.find((player) => player.id === you?.id);
}
