import {
  type Change,
  type PackedPlacing,
  type Patch,
  packRow,
  type RowChange,
} from "../../shared/protocol/changes.ts";
import type { EventOf, RoomEvent } from "./events.ts";
import { boardOf, currentRound, type RoomState, seatOf } from "./state.ts";
import { isLarge, playerView, roomFacts, seenRow } from "./views.ts";

/** One event with the states on either side of it. */
export interface Step {
  before: RoomState;
  event: RoomEvent;
  after: RoomState;
}

/** What an audience is told of an event, or null where a whole view is the simpler message. */
export function changeFor(step: Step, insider: boolean, now: number): Change | null {
  const { event, after } = step;
  switch (event.type) {
    case "guessed":
      return rowChange(after, event, insider);
    case "joined":
    case "renamed":
    case "readied":
    case "hinted":
    case "gaveUp": {
      const seat = seatOf(after, event.id);
      return { players: seat ? [playerView(after, seat, insider)] : [] };
    }
    case "departed":
      return { gone: event.ids };
    case "seatCodeIssued":
    case "seatMoved":
      return {};
    default:
      // A view for each of 2,000 phones, each listing 2,000 players, would take seconds to write.
      return isLarge(after) && !insider ? roomPatch(step, now) : null;
  }
}

/** Whether a change moves the clock or the phase, and so must not wait for a batch. */
export function isUrgent(change: Change): boolean {
  return typeof change === "object" && "room" in change;
}

function rowChange(state: RoomState, { id, score }: EventOf<"guessed">, insider: boolean): RowChange {
  const packed = packRow(id, score);
  const round = currentRound(state);
  const row = boardOf(round, id)?.rows.at(-1);
  const seen = round && row && seenRow(round, row, insider, false);
  if (seen?.guess === undefined) return packed;
  return seen.atMs === undefined ? [packed, seen.guess] : [packed, seen.guess, seen.atMs];
}

function roomPatch({ before, event, after }: Step, now: number): Patch | null {
  if (before.settings.showRankings !== after.settings.showRankings) return null;
  const room = roomFacts(after, now);
  if (event.type === "roundStarted") return { room, clear: { status: "playing", newMatch: event.newMatch } };
  if (event.type === "configured" && event.clearsBoards)
    return { room, clear: { status: "waiting", newMatch: false } };
  if (event.type !== "roundEnded") return { room };
  const shown = after.settings.showRankings ? event.placings : [];
  const placings = shown.map(({ id, rank, points, timeMs }): PackedPlacing => [id, rank, points, timeMs]);
  // Scrambled secrets differ from seat to seat, so they follow in messages of their own.
  const secret = after.settings.scramble ? undefined : currentRound(after)?.secret;
  return { room, ending: { secret, placings } };
}
