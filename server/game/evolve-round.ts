import { rulesInPlay } from "../../shared/protocol/settings.ts";
import { elapsedMs } from "./clock.ts";
import type { Attempt, Puzzle, RoomState, Round } from "./state.ts";
import type { Entry, EventOf, RoomEvent } from "./stored/events.ts";

/** What an event does to the rounds and their clocks, up to their end. */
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
    case "dealt":
      return withRound(state, event.round, (round) => deal(round, event));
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
  const entries = new Map(entrants.map((entry) => [entry.id, entry]));
  const attempts = state.seats.map(({ id }) => {
    const entry = entries.get(id);
    return entry && newAttempt(id, entry, 0, at);
  });
  const practice = state.hostId !== null && codemaker === null && entrants.length === 1;
  const puzzle = { rules: rulesInPlay(state), secret, source, codemaker };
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
    const puzzle = { rules: rulesInPlay(state), secret, source, codemaker };
    state = addRound(state, puzzle, { matchRounds: puzzles.length, playAt: at, runningSince: at });
  }
  return { ...state, phase: "playing", phaseAt: at };
}

function deal(round: Round, { at, secret, given, level, entrants }: EventOf<"dealt">): Partial<Round> {
  const entries = new Map(entrants.map((entry) => [entry.id, entry]));
  return {
    puzzle: { ...round.puzzle, secret, clues: { given, level } },
    playAt: Math.max(round.playAt, at),
    attempts: round.attempts.map((attempt) => attempt && { ...attempt, ...entries.get(attempt.id) }),
  };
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

export function newAttempt(
  id: number,
  { secret, given, setBy }: Entry,
  enteredMs: number,
  activeAt: number,
): Attempt {
  return {
    id,
    secret,
    given,
    setBy,
    rows: [],
    status: "playing",
    enteredMs,
    activeAt,
    hintedRows: [],
    forfeited: false,
    placing: null,
  };
}
