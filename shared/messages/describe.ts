/** Rules, guesses and scores in words. */
import type { FullRules } from "../games/rules.ts";
import type { Score } from "../games/score.ts";
import { areColors, symbolList, symbolNoun } from "../games/symbols.ts";
import type { Ranking } from "../protocol/settings.ts";
import { formatNumber } from "../words.ts";
import words from "./game.en.ts";
import { DIRECTION } from "./locale.ts";
import { speaker } from "./speaker.ts";

const say = speaker(words);

/** The rules in one line, without the number of guesses. */
export function describeRules(rules: FullRules): string {
  if (rules.kind === "number") return say("game.number", { min: rules.min, max: rules.max });
  const { symbols, length, repeats, feedback } = rules;
  return say("game.code", {
    length,
    noun: symbolNoun(symbols),
    symbols: symbolList(symbols, "and"),
    repeats: repeats ? "yes" : "no",
    feedback,
  });
}

export function describeScore(rules: FullRules, score: Score): string {
  if ("hint" in score) return say("score.hint", score);
  if ("misplaced" in score) return say("score.full", score);
  return say("score.exact", { ...score, noun: rules.kind === "code" ? symbolNoun(rules.symbols) : "digit" });
}

export function describeRanking(ranking: Ranking): string {
  return say("game.ranking", { ranking });
}

/** A secret or guess as it is shown or read aloud. */
export function spell(rules: FullRules, guess: string): string {
  if (rules.kind === "number") return formatNumber(Number(guess));
  const names = [...guess].map((symbol) => symbolName(rules.symbols, symbol));
  if (DIRECTION !== "rtl") return names.join(" ");
  // The first slot stays on the left, as on the board, even among names that run from right to left.
  return `\u2066${names.map((name) => `\u2068${name}\u2069`).join(" ")}\u2069`;
}

export function symbolName(symbols: string, symbol: string): string {
  return areColors(symbols) ? say("color.name", { symbol }) : symbol.toUpperCase();
}
