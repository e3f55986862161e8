/** Advice with its reason: what the suggested guess would find out. */
import { rangeLeft } from "../games/number.ts";
import type { FullRules } from "../games/rules.ts";
import type { Row } from "../games/score.ts";
import { type Advice, advise } from "./advice.ts";
import { codeSpaceFor, parseCode } from "./code-space.ts";
import { sidesOf } from "./numbers.ts";
import { guessesLeft, type Play } from "./play.ts";
import { positionAfter } from "./position.ts";
import { sizesOf } from "./split.ts";

export interface Suggestion extends Advice {
  /** Whether the guess could be the secret. */
  canWin: boolean;
  /** The most secrets that its score can leave. */
  worst: number;
  isLastGuess: boolean;
}

export function suggest(rules: FullRules, rows: readonly Row[], play?: Pick<Play, "hardMode">): Suggestion {
  const advice = advise(rules, rows, play);
  const { wins, parts } = advice.best === null ? { wins: 0, parts: [] } : splitBy(rules, rows, advice.best);
  const isLastGuess = guessesLeft(rules, rows.length) === 1;
  return { ...advice, canWin: wins > 0, worst: Math.max(wins, ...parts), isLastGuess };
}

function splitBy(rules: FullRules, rows: readonly Row[], guess: string): { wins: number; parts: number[] } {
  if (rules.kind === "number") {
    const [below, wins, above] = sidesOf(rangeLeft(rules, rows), Number(guess));
    return { wins, parts: [below, above] };
  }
  const space = codeSpaceFor(rules);
  const sizes = sizesOf(space, positionAfter(space, rows).secrets, parseCode(space, guess));
  return { wins: sizes[space.win] ?? 0, parts: [...sizes] };
}
