import type { FullRules } from "../../shared/games/rules.ts";
import type { Row } from "../../shared/games/score.ts";
import { areColors } from "../../shared/games/symbols.ts";
import { describeRules, describeScore, spell } from "../../shared/messages/describe.ts";
import { count } from "../../shared/words.ts";

export function countGuesses(amount: number): string {
  return count(amount, "guess", "guesses");
}

export function rulesLines(rules: FullRules): string[] {
  const limit =
    rules.maxGuesses === null ? "Guess until you have it." : `You have ${countGuesses(rules.maxGuesses)}.`;
  return [`${describeRules(rules)}.`, limit, ...howToPlay(rules)];
}

function howToPlay(rules: FullRules): string[] {
  if (rules.kind === "number") return ["Type a number. You are told if it is too high or too low."];
  const { symbols, length, feedback } = rules;
  const example = symbols.repeat(length).slice(0, length);
  const inWords = areColors(symbols) ? ` or ${spell(rules, example)}` : "";
  const misplaced = feedback === "full" ? " Out of place: right, but in another place." : "";
  return [`Type a guess such as ${example}${inWords}.`, `Exact: right, and in the right place.${misplaced}`];
}

export function guessLabel({ maxGuesses }: FullRules, row: number): string {
  return maxGuesses === null ? `Guess ${row}` : `Guess ${row} of ${maxGuesses}`;
}

export function rowLine(rules: FullRules, { guess, score }: Row, row: number): string {
  return `${String(row).padStart(2)}. ${spell(rules, guess)}  ${describeScore(rules, score)}`;
}
