import type { EventOf, RoomEvent } from "./events.ts";
import { type Board, boardOf, elapsedMs, type RoomState, type Round } from "./state.ts";

/** What an event does to the rounds, their boards and the match. */
export function evolveRound(state: RoomState, event: RoomEvent): RoomState {
  switch (event.type) {
    case "roundStarted":
      return startRound(state, event);
    case "playBegan":
      return { ...withRound(state, { runningSince: event.at }), phase: "playing" };
    case "joined":
      if (event.secret === null) return state;
      return withBoard(state, newBoard(event.id, event.secret, elapsedMs(latest(state), event.at)));
    case "guessed": {
      const board = latestBoard(state, event.id);
      const row = {
        guess: event.guess,
        score: event.score,
        seq: state.seq,
        atMs: elapsedMs(latest(state), event.at),
      };
      return withBoard(state, { ...board, rows: [...board.rows, row], status: event.status });
    }
    case "hinted": {
      const board = latestBoard(state, event.id);
      return withBoard(state, { ...board, hintedRows: [...board.hintedRows, event.row] });
    }
    case "gaveUp":
      return withBoard(state, { ...latestBoard(state, event.id), status: "gave-up" });
    case "paused":
      return withRound(state, stoppedClock(state, event.at));
    case "resumed":
      return withRound(state, { runningSince: event.at });
    case "extended": {
      const { limitMs, extensionIds } = latest(state);
      const ids = event.requestId === null ? extensionIds : [...extensionIds, event.requestId];
      return withRound(state, { limitMs: (limitMs ?? 0) + event.ms, extensionIds: ids });
    }
    case "roundEnded":
      return endRound(state, event);
    default:
      return state;
  }
}

function startRound(state: RoomState, event: EventOf<"roundStarted">): RoomState {
  const { rules, settings, prepared } = state;
  const match = event.newMatch
    ? { number: state.match.number + 1, round: 1, over: false }
    : { ...state.match, round: state.match.round + 1 };
  const secrets = new Map(event.entrants.map(({ id, secret }) => [id, secret]));
  const round: Round = {
    number: state.rounds.length + 1,
    match: match.number,
    rules,
    settings,
    secret: event.secret,
    source: event.source,
    codemaker: event.codemaker,
    playAt: event.playAt,
    runningSince: null,
    bankedMs: 0,
    limitMs: settings.timeLimitSeconds === null ? null : Math.ceil(settings.timeLimitSeconds * 1000),
    extensionIds: [],
    boards: state.seats.map(({ id }) => {
      const secret = secrets.get(id);
      return secret === undefined ? undefined : newBoard(id, secret, 0);
    }),
    endReason: null,
  };
  return {
    ...state,
    phase: "countdown",
    match,
    debrief: null,
    rounds: [...state.rounds, round],
    seats: state.seats.map((seat) => ({ ...seat, ready: false, points: event.newMatch ? 0 : seat.points })),
    prepared: event.source === "prepared" ? prepared.slice(1) : prepared,
  };
}

function endRound(state: RoomState, event: EventOf<"roundEnded">): RoomState {
  const placings = new Map(event.placings.map(({ id, ...placing }) => [id, placing]));
  const boards = latest(state).boards.map(
    (board) => board && { ...board, placing: placings.get(board.id) ?? null },
  );
  return {
    ...withRound(state, { ...stoppedClock(state, event.at), boards, endReason: event.reason }),
    phase: "results",
    match: { ...state.match, over: event.matchOver },
    seats: state.seats.map((seat) => ({
      ...seat,
      points: seat.points + (placings.get(seat.id)?.points ?? 0),
    })),
  };
}

function newBoard(id: number, secret: string, enteredMs: number): Board {
  return { id, secret, rows: [], status: "playing", enteredMs, hintedRows: [], placing: null };
}

function stoppedClock(state: RoomState, at: number): Partial<Round> {
  return { runningSince: null, bankedMs: elapsedMs(latest(state), at) };
}

function latest(state: RoomState): Round {
  const round = state.rounds.at(-1);
  if (!round) throw new Error("An event belongs to a round, but none has started.");
  return round;
}

function latestBoard(state: RoomState, id: number): Board {
  const board = boardOf(latest(state), id);
  if (!board) throw new Error(`An event names seat ${id}, which is not in the round.`);
  return board;
}

function withRound(state: RoomState, fields: Partial<Round>): RoomState {
  return { ...state, rounds: state.rounds.with(-1, { ...latest(state), ...fields }) };
}

function withBoard(state: RoomState, board: Board): RoomState {
  const boards = latest(state).boards.slice();
  boards[board.id - 1] = board;
  return withRound(state, { boards });
}
