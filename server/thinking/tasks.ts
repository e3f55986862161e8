/** The entry of the worker threads. */
import type { FullRules } from "../../shared/games/rules.ts";
import type { Row } from "../../shared/games/score.ts";
import type { Level } from "../../shared/protocol/settings.ts";
import { secureRandom } from "../../shared/random.ts";
import { rivalGuess } from "../../shared/solver/rival.ts";
import { createTracer } from "../../shared/solver/trace.ts";

const REPORT_BUDGET_MS = 15_000;

/** A rival is given its own rows and nothing else, so it cannot know more than a player does. */
export function chooseGuess(position: {
  rules: FullRules;
  rows: Row[];
  level: Level;
  hardMode: boolean;
}): string {
  return rivalGuess(position.rules, position.rows, position.level, secureRandom, position.hardMode);
}

/** For each round, board and row, the secrets still possible. Boards that the time did not reach are empty. */
export function countPossible(rounds: { rules: FullRules; boards: Row[][] }[]): number[][][] {
  const deadline = performance.now() + REPORT_BUDGET_MS;
  return rounds.map(({ rules, boards }) => {
    const trace = createTracer(rules);
    return boards.map((rows) => (performance.now() < deadline ? trace(rows) : []));
  });
}
