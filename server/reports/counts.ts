/** How many secrets were still possible after each row. A board is counted once, however often it is reported. */
import type { Context } from "../context.ts";
import { type Attempt, attemptsOf, type Round } from "../game/state.ts";
import { ownRows } from "../game/views/player.ts";

const BOARDS_AT_ONCE = 64;

/** An attempt's rows are replaced when one is added, so they name its counts for as long as those hold. */
const known = new WeakMap<Attempt["rows"], number[]>();

export interface Counts {
  /** Empty for a board that is missing. */
  of(attempt: Attempt | undefined): number[];
  missing: number;
  mostRows: number;
}

export async function countBoards(
  room: string,
  rounds: Round[],
  { thinker, limits }: Context,
): Promise<Counts> {
  const until = performance.now() + limits.countingMs;
  const found = new Map<Attempt, number[]>();
  let [missing, mostRows] = [0, 0];
  for (const round of rounds) {
    const played = attemptsOf(round).filter(({ rows }) => rows.length > 0);
    const toCount = played.filter(({ rows }) => !known.has(rows));
    while (toCount.length > 0 && performance.now() < until) {
      // Another report of the room may have counted some of these meanwhile.
      const some = toCount.splice(0, BOARDS_AT_ONCE).filter(({ rows }) => !known.has(rows));
      const counts = await thinker.countPossible(room, {
        rules: round.puzzle.rules,
        boards: some.map(ownRows),
      });
      for (const [place, each] of counts.entries()) known.set((some[place] as Attempt).rows, each);
      toCount.unshift(...some.slice(counts.length));
    }
    for (const attempt of played) {
      const counts = known.get(attempt.rows);
      if (counts) found.set(attempt, counts);
      else missing++;
      mostRows = Math.max(mostRows, attempt.rows.length);
    }
  }
  return { of: (attempt) => (attempt && found.get(attempt)) ?? [], missing, mostRows };
}
