/** What happens by itself. It is settled before and after every command, so a timer is only a prompt. */
import { isBetweenRounds } from "../../shared/protocol/view.ts";
import type { Moment } from "./decision.ts";
import type { RoomEvent } from "./events.ts";
import { roundEnded } from "./standings.ts";
import { roundStarted } from "./start.ts";
import { currentRound, isSeated, type RoomState, type Round, seated, seatOf } from "./state.ts";

/** A class holds children's names, so it does not stay open to whoever finds its code. */
export const IDLE_LOCK_MS = 12 * 60 * 60 * 1000;

/** The next event that is due, or null. */
export function dueEvent(moment: Moment): RoomEvent | null {
  const { state, now } = moment;
  const round = currentRound(state);
  if (round && state.phase === "countdown" && now >= round.playAt)
    return { type: "playBegan", at: round.playAt };
  const ending = round && state.phase === "playing" ? dueEnding(state, round, now) : null;
  if (ending) return ending;
  if (now >= lockAt(state)) return { type: "locked", at: lockAt(state), locked: true, idle: true };
  if (state.mode === "class") return null;
  return dueHostChange(state, now) ?? (allReady(state) ? roundStarted(moment) : null);
}

/** When the passing of time alone will next make something due. */
export function nextDeadline(state: RoomState): number {
  const round = currentRound(state);
  if (round && state.phase === "countdown") return round.playAt;
  return Math.min(round ? timeUpAt(round) : Infinity, lockAt(state));
}

function dueEnding(state: RoomState, round: Round, now: number): RoomEvent | null {
  const firstWins = state.mode === "race" && round.settings.ranking === "fastest";
  if (firstWins && round.boards.some((board) => board?.status === "solved"))
    return roundEnded(state, round, "won", now);
  if (allDone(state, round)) return roundEnded(state, round, "all-done", now);
  return now >= timeUpAt(round) ? roundEnded(state, round, "time-up", timeUpAt(round)) : null;
}

function allDone(state: RoomState, { boards }: Round): boolean {
  if (boards.some((board) => board?.status === "playing" && isSeated(seatOf(state, board.id)))) return false;
  // An empty class waits for its latecomers.
  return state.mode === "race" || boards.some((board) => board && isSeated(seatOf(state, board.id)));
}

function timeUpAt({ limitMs, runningSince, bankedMs }: Round): number {
  return limitMs === null || runningSince === null ? Infinity : runningSince + limitMs - bankedMs;
}

function lockAt(state: RoomState): number {
  return state.mode === "class" && !state.locked ? state.activeAt + IDLE_LOCK_MS : Infinity;
}

function dueHostChange(state: RoomState, now: number): RoomEvent | null {
  if (state.hostId !== null && isSeated(seatOf(state, state.hostId))) return null;
  const id = seated(state).find((seat) => !seat.computer)?.id ?? null;
  return id === state.hostId ? null : { type: "hostChanged", at: now, id };
}

function allReady(state: RoomState): boolean {
  if (!isBetweenRounds(state.phase)) return false;
  const racers = seated(state);
  return (
    racers.length >= 2 &&
    racers.some((seat) => seat.ready) &&
    racers.every((seat) => seat.ready || seat.computer)
  );
}
