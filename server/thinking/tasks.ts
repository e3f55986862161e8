/** The entry of the worker threads. */
import type { FullRules } from "../../shared/games/rules.ts";
import type { Row } from "../../shared/games/score.ts";
import type { Level } from "../../shared/protocol/settings.ts";
import { secureRandom } from "../../shared/random.ts";
import { createCache } from "../../shared/solver/cache.ts";
import { rivalGuess } from "../../shared/solver/rival.ts";
import { createTracer, type Tracer } from "../../shared/solver/trace.ts";

/** How long one room's report has the thread before another's gets a turn. */
const TURN_MS = 30;
const KEPT_TRACERS = 4;
const tracers = createCache<string, Tracer>(KEPT_TRACERS, () => 1);

/** A rival is given its own rows and nothing else, so it cannot know more than a player does. */
export function chooseGuess(position: {
  rules: FullRules;
  rows: Row[];
  level: Level;
  hardMode: boolean;
}): string {
  return rivalGuess(position.rules, position.rows, position.level, secureRandom, position.hardMode);
}

/** The secrets still possible after each row, for as many of the boards as one turn has time for: one at least. */
export function countPossible({ rules, boards }: { rules: FullRules; boards: Row[][] }): number[][] {
  const until = performance.now() + TURN_MS;
  const key = JSON.stringify(rules);
  const trace = tracers.get(key) ?? createTracer(rules);
  tracers.put(key, trace);
  const counts: number[][] = [];
  for (const rows of boards) {
    counts.push(trace(rows));
    if (performance.now() > until) break;
  }
  return counts;
}
