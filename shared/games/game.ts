import type { Random } from "../random.ts";
import type { Parsed } from "../result.ts";
import { codeGame } from "./code.ts";
import { numberGame } from "./number.ts";
import type { FullRules } from "./rules.ts";
import type { Score } from "./score.ts";

/** All that rooms know about a kind of game. Secrets and guesses are in the plain form that `parse` returns. */
export interface Game {
  /** Reads a guess as people type it. A refusal names the cause. */
  parse(input: string | number): Parsed<string>;
  /** Whether text that `parse` refused was probably meant as a guess, and is not a title. */
  resembles(input: string): boolean;
  draw(random: Random): string;
  /** A secret that is as hard as the given one, for one player alone. */
  scramble(secret: string, random: Random): string;
  score(secret: string, guess: string): Score;
  isSolved(score: Score): boolean;
  /** The rules in one line. */
  describe(): string;
  describeScore(score: Score): string;
  /** A secret or guess as it is shown or read aloud. */
  spell(guess: string): string;
}

export function gameFor(rules: FullRules): Game {
  return rules.kind === "code" ? codeGame(rules) : numberGame(rules);
}

export function parseSecret(game: Game, input: string | number): Parsed<string> {
  const parsed = game.parse(input);
  return parsed.ok ? parsed : { ok: false, error: { ...parsed.error, code: "invalid_secret" } };
}
