/**
 * The library's front for the games. Inside Pegrace, rules and guesses are checked once and then trusted;
 * an outside caller passes them as typed, so each function here checks first.
 */
import { gameFor } from "./games/game.ts";
import { hintFor } from "./games/number.ts";
import { type FullRules, MAX_ROWS, type PresetId, parseRules, type Rules } from "./games/rules.ts";
import type { Row, Score } from "./games/score.ts";
import { describeScore as scoreInWords } from "./messages/describe.ts";
import { type Random, secureRandom } from "./random.ts";
import type { Answer, Parsed } from "./result.ts";
import { type Advice, advise as adviseChecked } from "./solver/advice.ts";
import {
  type Solved,
  type SolveOptions,
  STRATEGIES,
  type Strategy,
  solveAll as solveChecked,
} from "./solver/solve.ts";
import { listOf } from "./words.ts";

/** A preset's id or a rules object. */
export type GameChoice = PresetId | Rules;

/** A number that the computer picked, and the three things that a guess at it can be. */
export interface NumberPick {
  value: number;
  isGood(guess: number): boolean;
  isHigh(guess: number): boolean;
  isLow(guess: number): boolean;
}

/** Reads a guess or a secret as people type it. Never throws: a refusal names the cause. */
export function parseGuess(typed: string | number, game: GameChoice = "letters"): Parsed<string> {
  const rules = parseRules(game);
  return rules.ok ? gameFor(rules.value).parse(typed) : rules;
}

/** Throws a RangeError on what `parseGuess` would refuse. */
export function score(secret: string | number, guess: string | number, game: GameChoice = "letters"): Score {
  const checked = gameFor(rulesOf(game));
  return checked.score(orThrow(checked.parse(secret)), orThrow(checked.parse(guess)));
}

/** "1 exact, 1 out of place", "2 colors are exactly right" or "too high". */
export function describeScore(score: Score, game: GameChoice = "letters"): string {
  const rules = rulesOf(game);
  return scoreInWords(rules, checkScore(rules, score));
}

/** Every secret of the game is equally likely. */
export function pickSecret(game: GameChoice = "letters", random: Random = secureRandom): string {
  return gameFor(rulesOf(game)).draw(random);
}

/** A whole number from `min` to `max`, both included. The checks throw a RangeError on NaN. */
export function pickNumber(min: number, max: number, random: Random = secureRandom): NumberPick {
  const value = Number(pickSecret({ kind: "number", min, max }, random));
  const earns = (hint: string) => (guess: number) => {
    if (typeof guess !== "number" || Number.isNaN(guess)) throw new RangeError("A guess must be a number.");
    return hintFor(value, guess) === hint;
  };
  return { value, isGood: earns("correct"), isHigh: earns("high"), isLow: earns("low") };
}

/** What is still possible after these rows, and a best next guess. */
export function advise(rows: readonly Row[], game: GameChoice = "letters"): Advice {
  if (rows.length > MAX_ROWS) throw new RangeError(`A game has at most ${MAX_ROWS} rows.`);
  const rules = rulesOf(game);
  const { parse } = gameFor(rules);
  const checked = rows.map((row) => ({
    guess: orThrow(parse(row.guess)),
    score: checkScore(rules, row.score),
  }));
  return adviseChecked(rules, checked);
}

/** Plays a strategy against every secret. A board that is too large for it is refused. */
export function solveAll(
  strategy: Strategy,
  game: GameChoice = "letters",
  options?: SolveOptions,
): Answer<Solved> {
  if (!STRATEGIES.includes(strategy)) throw new RangeError(`Choose ${listOf([...STRATEGIES], "or")}.`);
  return solveChecked(rulesOf(game), strategy, options);
}

function checkScore(rules: FullRules, score: Score): Score {
  if (rules.kind === "number") {
    if ("hint" in score && ["high", "low", "correct"].includes(score.hint)) return score;
    throw new RangeError('A score in this game is { hint: "high", "low" or "correct" }.');
  }
  const pins = (amount: number): boolean => Number.isInteger(amount) && amount >= 0 && amount <= rules.length;
  if ("exact" in score && pins(score.exact)) {
    if (rules.feedback === "exact") return { exact: score.exact };
    if ("misplaced" in score && pins(score.misplaced)) return score;
  }
  const shape = rules.feedback === "exact" ? "{ exact }" : "{ exact, misplaced }";
  throw new RangeError(`A score in this game is ${shape}, from 0 to ${rules.length}.`);
}

function rulesOf(game: GameChoice): FullRules {
  return orThrow(parseRules(game));
}

function orThrow<Value>(parsed: Parsed<Value>): Value {
  if (!parsed.ok) throw new RangeError(parsed.error.message);
  return parsed.value;
}
