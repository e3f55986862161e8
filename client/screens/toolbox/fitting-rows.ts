import { gameFor } from "../../../shared/games/game.ts";
import type { FullRules } from "../../../shared/games/rules.ts";
import type { Row, Score } from "../../../shared/games/score.ts";

export interface FittingRow extends Row {
  /** Its place among all the rows that were entered. */
  enteredAt: number;
}

/** The rows that could have been played under these rules. */
export function fittingRows(rules: FullRules, rows: readonly Row[]): FittingRow[] {
  const { parse } = gameFor(rules);
  return rows.flatMap((row, enteredAt) => {
    const guess = parse(row.guess);
    const score = scoreUnder(rules, row.score);
    return guess.ok && guess.value === row.guess && score ? [{ guess: row.guess, score, enteredAt }] : [];
  });
}

/** A full score holds the exact count, but an exact count cannot be made into a full score. */
function scoreUnder(rules: FullRules, score: Score): Score | undefined {
  if (rules.kind === "number") return "hint" in score ? score : undefined;
  if ("hint" in score) return undefined;
  if (rules.feedback === "exact") return { exact: score.exact };
  return "misplaced" in score ? score : undefined;
}
