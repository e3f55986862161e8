/** How often news goes out. A change of phase, and a seat's own rows, never wait for this. */
import type { Rest } from "./feed.ts";

/** About twenty times what it costs to write to one listener, so that no room takes more than a twentieth of a core. */
const MS_PER_LISTENER = 0.28;
const SLOWEST_MS = 280;
const SLOWEST_SCREEN_MS = 15;
/** Counts may be stale for a moment. Resting in step with the room keeps their cost in step with it too. */
const MS_PER_SCOPED_LISTENER = 2;

export const phoneRest: Rest = (listeners) => Math.min(SLOWEST_MS, listeners * MS_PER_LISTENER);

export const scopedRest: Rest = (listeners) => listeners * MS_PER_SCOPED_LISTENER;

/** A console or a projector is one listener, but its news grows with the room. */
export function screenRest(seats: () => number): Rest {
  return () => Math.min(SLOWEST_SCREEN_MS, phoneRest(seats()) / 10);
}
