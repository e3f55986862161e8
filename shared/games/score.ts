export interface CodeScore {
  exact: number;
  /** Absent when the rules tell only the exact count. */
  misplaced?: number;
}

export interface NumberScore {
  /** "high": the guess is above the secret. */
  hint: "high" | "low" | "correct";
}

export type Score = { exact: number; misplaced: number } | { exact: number } | NumberScore;

/** A guess in its plain form (lower case, no separators) and what it earned. */
export interface Row {
  guess: string;
  score: Score;
}

const HINTS = ["high", "low", "correct"] as const;
const UNTOLD = 7;
const FIRST_HINT = 56;

/** Every packed score is below this. */
export const PACKED_SCORES = 64;

/** A score as one small number, for comparing and for the wire. */
export function packScore(score: Score): number {
  if ("hint" in score) return FIRST_HINT + HINTS.indexOf(score.hint);
  return score.exact * 8 + ("misplaced" in score ? score.misplaced : UNTOLD);
}

export function unpackScore(packed: number): Score {
  const hint = HINTS[packed - FIRST_HINT];
  if (hint) return { hint };
  const exact = Math.floor(packed / 8);
  const misplaced = packed % 8;
  return misplaced === UNTOLD ? { exact } : { exact, misplaced };
}

export function sameScore(one: Score, other: Score): boolean {
  return packScore(one) === packScore(other);
}
