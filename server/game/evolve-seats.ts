import { nameKey } from "./names.ts";
import { type RoomState, type Seat, seatOf } from "./state.ts";
import type { EventOf, RoomEvent } from "./stored/events.ts";

/** What an event does to the seats. */
export function evolveSeats(state: RoomState, event: RoomEvent): RoomState {
  const activeAt = event.at;
  switch (event.type) {
    case "joined":
      return { ...state, seats: [...state.seats, newSeat(event)], seatedCount: state.seatedCount + 1 };
    case "renamed":
      return withSeats(state, [event.id], { name: event.name, nameKey: nameKey(event.name), wanted: null });
    case "seatRetaken":
      return {
        ...withSeats(state, [event.id], {
          membership: "seated",
          tokenHash: event.tokenHash,
          skipped: null,
          activeAt,
        }),
        seatedCount: state.seatedCount + 1,
      };
    case "departed":
      return {
        ...withSeats(state, event.ids, { membership: event.how, struck: event.struck, seatCode: null }),
        seatedCount: state.seatedCount - event.ids.length,
      };
    case "seatCodeIssued":
      return withSeats(state, [event.id], { seatCode: { hash: event.codeHash, expiresAt: event.expiresAt } });
    case "seatMoved": {
      const movedWith = seatOf(state, event.id)?.seatCode?.hash ?? null;
      return withSeats(state, [event.id], {
        tokenHash: event.tokenHash,
        asked: null,
        seatCode: null,
        movedWith,
        activeAt,
      });
    }
    case "skipped":
      return withSeats(state, event.ids, {
        skipped: { why: event.why, at: event.at },
        ...NEW_ROUND,
      });
    case "returned":
      return withSeats(state, event.ids, { skipped: null, activeAt });
    case "readied":
      return withSeats(state, [event.id], {
        ready: event.ready,
        secret: event.secret ?? null,
        finishing: null,
        activeAt,
      });
    case "finishing":
      return withSeats(state, [event.id], { finishing: event.row, activeAt });
    case "forfeited": {
      const forfeitedRounds = (seatOf(state, event.id)?.forfeitedRounds ?? 0) + event.rounds;
      return withSeats(state, [event.id], { forfeitedRounds });
    }
    case "configured":
      if (!event.clearsBoards) return state;
      // A code that was made for one game does not fit another.
      return withEverySeat(state, {
        finishing: null,
        secret: null,
        ...(event.settings.codemaker === "rivals" && NEW_ROUND),
      });
    case "roundStarted":
      return withEverySeat(state, { ...NEW_ROUND, ...(event.newMatch && NEW_MATCH) });
    case "matchOpened":
      return withEverySeat(state, { ...NEW_ROUND, ...NEW_MATCH });
    default:
      return state;
  }
}

const NEW_ROUND = { ready: false, secret: null, finishing: null };
const NEW_MATCH = { ranked: false, points: 0, forfeitedRounds: 0 };

function newSeat(event: EventOf<"joined">): Seat {
  const { at, id, name, tokenHash, asked, formerIds, computer, students = [], wanted = null } = event;
  return {
    id,
    name,
    nameKey: nameKey(name),
    tokenHash,
    asked,
    formerIds,
    students,
    wanted,
    computer,
    wins: 0,
    membership: "seated",
    struck: false,
    skipped: null,
    activeAt: at,
    ...NEW_ROUND,
    ...NEW_MATCH,
    seatCode: null,
    movedWith: null,
  };
}

function withEverySeat(state: RoomState, fields: Partial<Seat>): RoomState {
  return { ...state, seats: state.seats.map((seat) => ({ ...seat, ...fields })) };
}

function withSeats(state: RoomState, ids: readonly number[], fields: Partial<Seat>): RoomState {
  const seats = [...state.seats];
  for (const id of ids) {
    const seat = seats[id - 1];
    if (!seat) throw new Error(`An event names seat ${id}, which does not exist.`);
    seats[id - 1] = { ...seat, ...fields };
  }
  return { ...state, seats };
}
