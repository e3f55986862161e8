import { sameRules } from "../../shared/games/rules.ts";
import { evolveAttempt } from "./evolve-attempt.ts";
import { evolveResult } from "./evolve-result.ts";
import { evolveRound } from "./evolve-round.ts";
import { evolveSeats } from "./evolve-seats.ts";
import type { RoomState } from "./state.ts";
import type { RoomEvent } from "./stored/events.ts";
import { type StoredEvent, upcast } from "./stored/upcast.ts";

const PARTS = [evolveRoom, evolveSeats, evolveRound, evolveAttempt, evolveResult];

/** Folds a whole journal, or with `from`, the next part of one. Throws if it is damaged. */
export function replay(events: readonly StoredEvent[], from?: RoomState): RoomState {
  let state = from;
  for (const stored of events) {
    const event = upcast(state, stored);
    state = state ? evolve(state, event) : initialState(event);
  }
  if (!state) throw new Error("The journal is empty.");
  return state;
}

export function evolve(before: RoomState, event: RoomEvent): RoomState {
  const activeAt = isActivity(event) ? Math.max(before.activeAt, event.at) : before.activeAt;
  const state = { ...before, seq: before.seq + 1, activeAt };
  return PARTS.reduce((next, evolvePart) => evolvePart(next, event), state);
}

/** What merely follows from nobody being there does not keep a room alive. */
function isActivity(event: RoomEvent): boolean {
  return event.type === "locked" ? !event.idle : event.type !== "skipped";
}

function initialState(event: RoomEvent): RoomState {
  if (event.type !== "created") throw new Error("The journal does not begin with the room's creation.");
  const { at, code, mode, salt, rules, settings, classTokens } = event;
  return {
    code,
    seq: 1,
    mode,
    salt,
    title: null,
    roster: event.roster ?? null,
    opening: event.opening ?? null,
    createdAt: at,
    activeAt: at,
    rules,
    settings,
    classTokens,
    hostId: null,
    locked: false,
    phase: "lobby",
    phaseAt: at,
    seats: [],
    seatedCount: 0,
    rounds: [],
    match: { number: 1, round: 0, over: false },
    showsResult: false,
    prepared: [],
    debrief: null,
  };
}

/** What an event does to the room itself. */
function evolveRoom(state: RoomState, event: RoomEvent): RoomState {
  switch (event.type) {
    case "configured": {
      const configured = { ...state, rules: event.rules, settings: event.settings };
      if (!event.clearsBoards) return configured;
      // A first code belongs to the game that the room was made with.
      const opening = state.rounds.length > 0 || sameRules(state.rules, event.rules) ? state.opening : null;
      return { ...configured, opening, phase: "lobby", showsResult: false, debrief: null };
    }
    case "titled":
      return { ...state, title: event.title };
    case "hostRekeyed":
      return { ...state, classTokens: event.classTokens };
    case "secretsPrepared":
      return { ...state, prepared: event.secrets };
    case "locked":
      return { ...state, locked: event.locked && (event.idle ? "idle" : "by-host") };
    case "hostChanged":
      // Whoever prepared the secrets could come back as a player, so they go with the old host.
      return { ...state, hostId: event.id, prepared: [] };
    case "debriefed":
      return { ...state, debrief: event.debrief };
    case "departed":
      return event.ids.some((id) => id === state.debrief?.playerId) ? { ...state, debrief: null } : state;
    default:
      return state;
  }
}
