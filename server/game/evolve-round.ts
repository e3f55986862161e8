import { elapsedMs } from "./clock.ts";
import { type Attempt, attemptOf, type Puzzle, type RoomState, type Round } from "./state.ts";
import type { EventOf, RoomEvent } from "./stored/events.ts";

/** What an event does to the rounds, their clocks and their attempts, up to their end. */
export function evolveRound(state: RoomState, event: RoomEvent): RoomState {
  const { at } = event;
  const latest = state.rounds.length;
  switch (event.type) {
    case "roundStarted":
      return startRound(state, event);
    case "matchOpened":
      return openMatch(state, event);
    case "playBegan":
    case "resumed":
      return { ...withRound(state, latest, () => ({ runningSince: at })), phase: "playing", phaseAt: at };
    case "paused":
      return { ...withRound(state, latest, (round) => stoppedClock(round, at)), phaseAt: at };
    case "extended":
      return withRound(state, latest, ({ limitMs, extensionIds }) => ({
        limitMs: (limitMs ?? 0) + event.ms,
        extensionIds: event.requestId === null ? extensionIds : [...extensionIds, event.requestId],
      }));
    case "joined":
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

export function stoppedClock(round: Round, at: number): Partial<Round> {
  return { runningSince: null, bankedMs: elapsedMs(round, at) };
}

export function withRound(
  state: RoomState,
  number: number,
  change: (round: Round) => Partial<Round>,
): RoomState {
  const round = state.rounds[number - 1];
  if (!round) throw new Error(`An event belongs to round ${number}, which has not started.`);
  return { ...state, rounds: state.rounds.with(number - 1, { ...round, ...change(round) }) };
}

function startRound(state: RoomState, event: EventOf<"roundStarted">): RoomState {
  const { at, secret, source, codemaker, entrants, matchRounds, playAt } = event;
  const secrets = new Map(entrants.map(({ id, secret }) => [id, secret]));
  const attempts = state.seats.map(({ id }) => {
    const own = secrets.get(id);
    return own === undefined ? undefined : newAttempt(id, own, 0, at);
  });
  const practice = state.hostId !== null && codemaker === null && entrants.length === 1;
  const puzzle = { rules: state.rules, secret, source, codemaker };
  const added = addRound(event.newMatch ? withNewMatch(state) : state, puzzle, {
    matchRounds,
    playAt,
    attempts,
    practice,
  });
  return { ...added, phase: "countdown", phaseAt: at };
}

function openMatch(before: RoomState, { at, puzzles, codemaker }: EventOf<"matchOpened">): RoomState {
  let state = before.match.round > 0 ? withNewMatch(before) : before;
  for (const { secret, source } of puzzles) {
    const puzzle = { rules: state.rules, secret, source, codemaker };
    state = addRound(state, puzzle, { matchRounds: puzzles.length, playAt: at, runningSince: at });
  }
  return { ...state, phase: "playing", phaseAt: at };
}

function withNewMatch(state: RoomState): RoomState {
  return { ...state, match: { number: state.match.number + 1, round: 0, over: false } };
}

function addRound(
  state: RoomState,
  puzzle: Puzzle,
  fields: Pick<Round, "matchRounds" | "playAt"> & Partial<Round>,
): RoomState {
  const { settings, prepared } = state;
  const match = { ...state.match, round: state.match.round + 1 };
  const round: Round = {
    number: state.rounds.length + 1,
    match: match.number,
    place: match.round,
    practice: false,
    puzzle,
    settings,
    runningSince: null,
    bankedMs: 0,
    limitMs: settings.timeLimitSeconds === null ? null : Math.ceil(settings.timeLimitSeconds * 1000),
    extensionIds: [],
    attempts: [],
    result: null,
    ...fields,
  };
  return {
    ...state,
    match,
    debrief: null,
    showsResult: false,
    rounds: [...state.rounds, round],
    prepared: puzzle.source === "prepared" ? prepared.slice(1) : prepared,
  };
}

function newAttempt(id: number, secret: string, enteredMs: number, activeAt: number): Attempt {
  return {
    id,
    secret,
    rows: [],
    status: "playing",
    enteredMs,
    activeAt,
    hintedRows: [],
    forfeited: false,
    placing: null,
  };
}

interface AttemptEvent {
  at: number;
  round: number;
  id: number;
}

function beginAttempt(
  state: RoomState,
  { at, round, id, secret }: AttemptEvent & { secret: string },
): RoomState {
  return withRound(state, round, (each) => put(each, newAttempt(id, secret, elapsedMs(each, at), at)));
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
