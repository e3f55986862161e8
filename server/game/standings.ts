import type { Ranking } from "../../shared/protocol/settings.ts";
import type { EndReason } from "../../shared/protocol/view.ts";
import type { EventOf } from "./events.ts";
import { type Board, boardsOf, type RoomState, type Round, seated, seatOf, timeTaken } from "./state.ts";

type Placings = EventOf<"roundEnded">["placings"];

const byTime = (one: Board, other: Board): number => timeTaken(one) - timeTaken(other);
const byRows = (one: Board, other: Board): number => one.rows.length - other.rows.length;

const ORDER: Record<Ranking, (one: Board, other: Board) => number> = {
  fastest: byTime,
  fewest: (one, other) => byRows(one, other) || byTime(one, other),
  "fewest-untimed": byRows,
};

export function roundEnded(
  state: RoomState,
  round: Round,
  reason: EndReason,
  at: number,
): EventOf<"roundEnded"> {
  const placings = placeSolvers(state, round, reason);
  return { type: "roundEnded", at, reason, placings, matchOver: isMatchOver(state, placings) };
}

function placeSolvers(state: RoomState, round: Round, reason: EndReason): Placings {
  const order = ORDER[round.settings.ranking];
  const solvers = boardsOf(round)
    .filter((board) => board.status === "solved" && seatOf(state, board.id)?.standing !== "removed")
    .sort(order);
  let rank = 1;
  return solvers.map((board, place) => {
    const ahead = solvers[place - 1];
    if (ahead && order(ahead, board) !== 0) rank = place + 1;
    const points = state.mode === "class" ? classPoints(rank, solvers.length) : racePoints(rank, reason);
    return { id: board.id, rank, points, timeMs: timeTaken(board) };
  });
}

/** From 100 for first place down to 50 for the last solver, in even steps. */
function classPoints(rank: number, solvers: number): number {
  return 100 - Math.round((50 * (rank - 1)) / Math.max(1, solvers - 1));
}

function racePoints(rank: number, reason: EndReason): number {
  return rank === 1 && reason !== "host" ? 1 : 0;
}

function isMatchOver(state: RoomState, placings: Placings): boolean {
  const roundsLeft = state.settings.rounds - state.match.round;
  if (roundsLeft <= 0) return true;
  if (state.mode === "class") return false;
  const [leader = 0, second] = seated(state)
    .map((seat) => seat.points + (placings.find(({ id }) => id === seat.id)?.points ?? 0))
    .sort((one, other) => other - one);
  return second !== undefined && leader - second > roundsLeft;
}
