import type { Random } from "../../shared/random.ts";
import { type Refusal, refuse } from "../../shared/result.ts";
import type { Actor, Credentials } from "./actor.ts";
import type { RoomEvent } from "./events.ts";
import type { RoomState } from "./state.ts";

/** All that a decision may depend on. */
export interface Moment {
  state: RoomState;
  now: number;
  random: Random;
}

export interface Request extends Moment {
  actor: Actor;
  credentials: Credentials | null;
}

/** The events to save, and what to answer once they are saved. */
export type Decision<Fields = object> = { ok: true; events: RoomEvent[]; fields: Fields } | Refusal;

export function record(...events: RoomEvent[]): Decision {
  return { ok: true, events, fields: {} };
}

export function answer<Fields>(fields: Fields, ...events: RoomEvent[]): Decision<Fields> {
  return { ok: true, events, fields };
}

/** For a command whose work is already done, as when it is sent twice. */
export const NOTHING_TO_DO: Decision = record();

export function wrongRound(state: RoomState, named: number): Refusal {
  const latest = state.rounds.length;
  return refuse(
    "wrong_round",
    named <= latest ? `Round ${named} is over.` : `Round ${named} has not started.`,
  );
}

export function notPlaying({ phase }: RoomState): Refusal {
  if (phase === "results") return refuse("wrong_phase", "The round is over.");
  return refuse(
    "wrong_phase",
    phase === "lobby" ? "The round has not started." : "Wait for the countdown to end.",
  );
}

/** Null if the named round (or with none, the current one) is being played. */
export function unlessPlaying(state: RoomState, named: number | undefined): Refusal | null {
  const latest = state.rounds.length;
  if (named !== undefined && latest > 0 && named !== latest) return wrongRound(state, named);
  return state.phase === "playing" ? null : notPlaying(state);
}
