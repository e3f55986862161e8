import type { EventOf, RoomEvent } from "./events.ts";
import { evolveRound } from "./evolve-round.ts";
import { nameKey } from "./names.ts";
import type { RoomState, Seat } from "./state.ts";

/** Folds a whole journal. Throws if it is damaged. */
export function replay([first, ...rest]: readonly RoomEvent[]): RoomState {
  if (first?.type !== "created") throw new Error("The journal does not begin with the room's creation.");
  return rest.reduce(evolve, initialState(first));
}

export function evolve(before: RoomState, event: RoomEvent): RoomState {
  const idle = event.type === "locked" && event.idle;
  const state = {
    ...before,
    seq: before.seq + 1,
    activeAt: idle ? before.activeAt : Math.max(before.activeAt, event.at),
  };
  return evolveRound(evolveRoom(state, event), event);
}

function initialState({ at, code, mode, salt, rules, settings, classTokens }: EventOf<"created">): RoomState {
  return {
    code,
    seq: 1,
    mode,
    salt,
    createdAt: at,
    activeAt: at,
    rules,
    settings,
    classTokens,
    hostId: null,
    locked: false,
    phase: "lobby",
    seats: [],
    rounds: [],
    match: { number: 1, round: 0, over: false },
    prepared: [],
    debrief: null,
  };
}

/** What an event does to the room and its seats. */
function evolveRoom(state: RoomState, event: RoomEvent): RoomState {
  switch (event.type) {
    case "configured": {
      const configured = { ...state, rules: event.rules, settings: event.settings };
      return event.clearsBoards ? { ...configured, phase: "lobby", debrief: null } : configured;
    }
    case "secretsPrepared":
      return { ...state, prepared: event.secrets };
    case "locked":
      return { ...state, locked: event.locked };
    case "hostChanged":
      // Whoever prepared the secrets could come back as a player, so they go with the old host.
      return { ...state, hostId: event.id, prepared: [] };
    case "debriefed":
      return { ...state, debrief: event.debrief };
    case "matchEnded":
      return { ...state, match: { ...state.match, over: true } };
    case "joined":
      return { ...state, seats: [...state.seats, newSeat(event)] };
    case "renamed":
      return withSeats(state, [event.id], { name: event.name, nameKey: nameKey(event.name) });
    case "departed":
      return withSeats(state, event.ids, { standing: event.how, seatCode: null });
    case "seatCodeIssued":
      return withSeats(state, [event.id], { seatCode: { hash: event.codeHash, expiresAt: event.expiresAt } });
    case "seatMoved":
      return withSeats(state, [event.id], { tokenHash: event.tokenHash, seatCode: null });
    case "readied":
      return withSeats(state, [event.id], { ready: true });
    default:
      return state;
  }
}

function newSeat({ id, name, tokenHash, computer }: EventOf<"joined">): Seat {
  const key = nameKey(name);
  return {
    id,
    name,
    nameKey: key,
    tokenHash,
    computer,
    standing: "seated",
    ready: false,
    points: 0,
    seatCode: null,
  };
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
