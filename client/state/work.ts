import type { Row } from "../../shared/games/score.ts";
import { seatInTab, workKey } from "./seats.ts";
import { browserStore } from "./store.ts";

/** What a player has done in a round that the server does not know. It outlives a reload and a closed tab. */
export interface Work {
  round: number;
  draft: string;
  crossedOut: string;
  /** Sent, but not yet acknowledged. */
  pending: { guess: string; row: number } | null;
  /** What a player who lost the race chose to do. */
  afterLoss: "undecided" | "finishing" | "revealed";
  unranked: Row[];
}

export function loadWork({ code, round }: { code: string; round: number }): Work {
  const seat = seatInTab(code);
  const saved = seat && browserStore.get<Work>(workKey(seat));
  if (saved?.round === round) return saved;
  return { round, draft: "", crossedOut: "", pending: null, afterLoss: "undecided", unranked: [] };
}

export function saveWork(view: { code: string; round: number }, changes: Partial<Work>): void {
  const seat = seatInTab(view.code);
  if (!seat) return;
  // A late answer about an earlier round must not wipe out the work of this one.
  if ((browserStore.get<Work>(workKey(seat))?.round ?? 0) > view.round) return;
  browserStore.set(workKey(seat), { ...loadWork(view), ...changes });
}
