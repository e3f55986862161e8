import type { Mode, Pace } from "../../../shared/protocol/settings.ts";
import type { RoomState, Round } from "../state.ts";
import { liveClass, puzzleClass } from "./class.ts";
import type { Format } from "./format.ts";
import { atOwnPace } from "./own-pace.ts";
import { practice } from "./practice.ts";
import { race } from "./race.ts";

const FORMATS: Record<Mode | "puzzleClass", Record<Pace, Format>> = {
  race: { together: race, own: atOwnPace(race) },
  class: { together: liveClass, own: atOwnPace(liveClass) },
  puzzleClass: { together: puzzleClass, own: atOwnPace(puzzleClass) },
};

export function formatOf({ mode, settings, rounds }: RoomState): Format {
  if (settings.pace === "together" && rounds.at(-1)?.practice) return practice;
  return FORMATS[mode === "class" && settings.puzzle ? "puzzleClass" : mode][settings.pace];
}

/** The round whose board a seat has before it, or with no seat, the one that the room is at. None in a lobby. */
export function roundAt(state: RoomState, seatId: number | null): Round | undefined {
  const { phase, round } = formatOf(state).placeOf(state, seatId);
  return phase === "lobby" ? undefined : state.rounds[round - 1];
}
