import { replay } from "../game/evolve.ts";
import type { RoomState } from "../game/state.ts";
import type { StoredEvent } from "../game/stored/upcast.ts";
import { UnreadableJournal } from "../journal/journal.ts";
import { inTurn, type Lane } from "../turns.ts";

/** About a millisecond's work in the largest room. */
const SLICE = 200;

export async function replayInTurns(events: StoredEvent[], lane: Lane): Promise<RoomState> {
  try {
    let state = replay(events.slice(0, SLICE));
    for (let from = SLICE; from < events.length; from += SLICE)
      state = await inTurn(lane.later, () => replay(events.slice(from, from + SLICE), state));
    return state;
  } catch (error) {
    throw new UnreadableJournal(`The room's journal is damaged. ${(error as Error).message}`);
  }
}
