import { type Refusal, refuse } from "../../shared/result.ts";
import type { Context } from "../context.ts";
import { UnreadableJournal } from "../journal/journal.ts";

export const ROOM_NOT_FOUND = refuse(
  "room_not_found",
  "There is no room with that code. Check it, or ask the host.",
);

export const RESTARTING = refuse("unavailable", "The server is restarting. Try again in a moment.");

export function journalFailure({ log, metrics }: Context, room: string, error: unknown): Refusal {
  metrics.failures.inc();
  log.error({ room, reason: String(error) }, "the journal failed");
  if (error instanceof UnreadableJournal)
    return refuse("unavailable", `This room cannot be opened. ${error.message}`);
  return refuse("unavailable", "The server cannot save right now. Nothing is lost; try again in a moment.");
}
