import type { Parsed } from "../result.ts";
import { codeGame } from "./code.ts";
import type { Game } from "./kind.ts";
import { numberGame } from "./number.ts";
import type { FullRules } from "./rules.ts";

export type { Game };

export function gameFor(rules: FullRules): Game {
  return rules.kind === "code" ? codeGame(rules) : numberGame(rules);
}

export function parseSecret(game: Game, input: string | number): Parsed<string> {
  const parsed = game.parse(input);
  return parsed.ok ? parsed : { ok: false, error: { ...parsed.error, code: "invalid_secret" } };
}
