import { FORMAT, type RoomEvent } from "../game/stored/events.ts";
import { parseStored, type StoredEvent } from "../game/stored/upcast.ts";

export type Appended = "saved" | "conflict";

/** Where rooms are kept. Every method throws when the store is down. */
export interface Journal {
  /** The events after position `after`, or null if there is no such room or it is shorter than that. */
  read(code: string, after: number): Promise<StoredEvent[] | null>;
  /**
   * Saves all of the events durably, but only if the room stands at `expectedSeq`; 0 creates it.
   * After a throw, all or none of them were saved: only a read can tell which.
   */
  append(code: string, expectedSeq: number, events: RoomEvent[], activeAt: number): Promise<Appended>;
  /** Deletes a room; with `ifIdleSince`, only if it has not been active after that time. */
  remove(code: string, ifIdleSince?: number): Promise<void>;
  idleSince(time: number): Promise<string[]>;
  /** Makes a small write, to learn whether writes work. */
  probe(): Promise<void>;
  /**
   * Calls `onNews` when another server may have changed or deleted the room. A room has one follower at a time.
   * Returns the function that stops following.
   */
  follow(code: string, onNews: () => void): () => void;
  close(): Promise<void>;
}

/** Stored data that must be left as it is. The message never quotes it, since it may hold a secret. */
export class UnreadableJournal extends Error {}

export function newerFormat(format: number): UnreadableJournal {
  return new UnreadableJournal(
    `The data was saved by a newer Pegrace (format ${format}; this one reads ${FORMAT}). Upgrade to open it.`,
  );
}

export function damagedAt(seq: number): UnreadableJournal {
  return new UnreadableJournal(`The room's journal is damaged at position ${seq}.`);
}

export interface Entry {
  seq: number;
  format: number;
  json: string;
}

export function decodeEvents(stored: Entry[], after: number): StoredEvent[] {
  return stored.map(({ seq, format, json }, place) => {
    if (format > FORMAT) throw newerFormat(format);
    const expected = after + place + 1;
    try {
      if (seq === expected) return parseStored(format, JSON.parse(json));
    } catch {
      // Reported below, without the parser's message.
    }
    throw damagedAt(expected);
  });
}
