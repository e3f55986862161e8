import { elapsedMs } from "./clock.ts";
import { newAttempt, withRound } from "./evolve-round.ts";
import { type Attempt, attemptOf, type RoomState, type Round } from "./state.ts";
import type { Entry, RoomEvent } from "./stored/events.ts";

/** What an event does to one player's attempt. */
export function evolveAttempt(state: RoomState, event: RoomEvent): RoomState {
  const { at } = event;
  switch (event.type) {
    case "joined":
    case "seatRetaken":
      return event.attempt ? beginAttempt(state, { ...event.attempt, id: event.id, at }) : state;
    case "attemptBegan":
      return beginAttempt(state, event);
    case "guessed":
      return withAttempt(state, event, ({ rows }, round) => ({
        rows: [
          ...rows,
          { guess: event.guess, score: event.score, seq: state.seq, atMs: elapsedMs(round, at) },
        ],
        status: event.status,
      }));
    case "hinted":
      return withAttempt(state, event, ({ hintedRows }) => ({ hintedRows: [...hintedRows, event.row] }));
    case "gaveUp":
      return withAttempt(state, event, () => ({ status: "gave-up" }));
    case "timedOut":
      return withAttempt(state, event, () => ({ status: "timed-out" }));
    case "forfeited":
      return event.round === null
        ? state
        : withAttempt(state, { ...event, round: event.round }, () => ({ forfeited: true }));
    default:
      return state;
  }
}

interface AttemptEvent {
  at: number;
  round: number;
  id: number;
}

function beginAttempt(state: RoomState, { at, round, id, ...entry }: AttemptEvent & Entry): RoomState {
  return withRound(state, round, (each) => put(each, newAttempt(id, entry, elapsedMs(each, at), at)));
}

function withAttempt(
  state: RoomState,
  { at, round, id }: AttemptEvent,
  change: (attempt: Attempt, round: Round) => Partial<Attempt>,
): RoomState {
  return withRound(state, round, (each) => {
    const attempt = attemptOf(each, id);
    if (!attempt) throw new Error(`An event names seat ${id}, which is not in the round.`);
    return put(each, { ...attempt, activeAt: at, ...change(attempt, each) });
  });
}

function put(round: Round, attempt: Attempt): Partial<Round> {
  const attempts = round.attempts.slice();
  // A gap of thousands would turn the array into a dictionary, which is slow to copy.
  while (attempts.length < attempt.id) attempts.push(undefined);
  attempts[attempt.id - 1] = attempt;
  return { attempts };
}
