/** Reading a room a few milliseconds at a time, so that the longest holds up no other. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { parseStored } from "../game/stored/upcast.ts";
import { type Decode, damagedAt, decodeEvents, type Entry } from "./journal.ts";

/** The most events that a store is asked for at once. */
export const SLICE = 500;
/** A few events, such as the end of a large round, are as long as hundreds of guesses. */
const CHARACTERS_A_TURN = 64_000;

export interface Slice {
  /** Where the room stands; 0 if there is none. It may be read a moment before `stored` is. */
  position: number;
  stored: Entry[];
}

/** `Journal.read`, given a way to fetch up to `SLICE` events after a position. */
export async function readInSlices<Event>(
  after: number,
  fetch: (after: number) => Slice | Promise<Slice>,
  decode = parseStored as Decode<Event>,
): Promise<Event[] | null> {
  const events: Event[] = [];
  for (let doubted = false; ; await nextTurn()) {
    const { position, stored } = await fetch(after + events.length);
    if (position === 0 || position < after) return null;
    for (const [place, part] of inParts(stored).entries()) {
      if (place > 0) await nextTurn();
      events.push(...decodeEvents(part, after + events.length, decode));
    }
    const reached = after + events.length;
    if (reached === position) return events;
    // A write between a slice's two reads explains one mismatch, but not the same one twice.
    if (doubted && stored.length === 0) throw damagedAt(Math.min(reached, position) + 1);
    doubted = stored.length === 0;
  }
}

function inParts(stored: Entry[]): Entry[][] {
  const parts: Entry[][] = [];
  let characters = Infinity;
  for (const event of stored) {
    if (characters >= CHARACTERS_A_TURN) {
      parts.push([]);
      characters = 0;
    }
    parts.at(-1)?.push(event);
    characters += event.json.length;
  }
  return parts;
}
