import type { FullRules } from "../games/rules.ts";
import type { Row } from "../games/score.ts";

/** What the coach must know of a round besides its rules. */
export interface Play {
  /** Every guess must fit every row. */
  hardMode?: boolean | undefined;
  /** A puzzle's clues. They are the first rows of the board, and use up no guess. */
  given?: readonly Row[] | undefined;
}

/** With the next one. A game that has gone on past its limit has none any more. */
export function guessesLeft({ maxGuesses }: FullRules, played: number): number {
  return maxGuesses === null || played >= maxGuesses ? Infinity : maxGuesses - played;
}
