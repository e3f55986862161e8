/** The optimal search scores the same pairs over and over. On a small board it is faster to look them up. */
import type { Code, CodeSpace, Codes } from "./code-space.ts";
import { type Sizes, scoreCodes } from "./split.ts";

/** For each guess, its score against each secret. */
export type ScoreTable = Uint8Array[];

/** A table of 1.7 MB. */
const MAX_CODES = 1296;
const tables = new WeakMap<CodeSpace, ScoreTable>();

/** Null for a board that is too large to have one. */
export function scoreTableFor(space: CodeSpace): ScoreTable | null {
  const size = space.pegs.length;
  if (size > MAX_CODES) return null;
  const known = tables.get(space);
  if (known) return known;
  const table = Array.from({ length: size }, (_, guess) => scoresOf(space, guess));
  tables.set(space, table);
  return table;
}

function scoresOf(space: CodeSpace, guess: Code): Uint8Array {
  const scores = new Uint8Array(space.pegs.length);
  for (let secret = 0; secret < scores.length; secret++) scores[secret] = scoreCodes(space, secret, guess);
  return scores;
}

/** Adds to `sizes` the parts that one guess's `scores` make. */
export function addTally(scores: Uint8Array, secrets: Codes, sizes: Sizes): void {
  for (let at = 0; at < secrets.length; at++) {
    const score = scores[secrets[at] ?? 0] ?? 0;
    sizes[score] = (sizes[score] ?? 0) + 1;
  }
}
