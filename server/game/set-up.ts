import { type Game, gameFor } from "../../shared/games/game.ts";
import { type FullRules, parseRules } from "../../shared/games/rules.ts";
import { MAX_SECRETS, readSecretList } from "../../shared/games/secret-list.ts";
import type { SetUp } from "../../shared/protocol/commands.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import { accept, type Parsed, refuse } from "../../shared/result.ts";

export interface RoomSetUp {
  rules: FullRules;
  settings: Settings;
  secrets: string[];
}

/** The set-up after the asked-for changes, checked as a whole. */
export function parseSetUp(current: RoomSetUp, asked: SetUp): Parsed<RoomSetUp> {
  const rules = asked.game === undefined ? accept(current.rules) : parseRules(asked.game);
  if (!rules.ok) return rules;
  const settings = { ...current.settings, ...asked.settings };
  if (settings.scramble && settings.rivalsSee === "guesses") {
    return refuse(
      "invalid_request",
      "Scramble gives each player a different code, so rivals cannot see each other's guesses too. Turn one off.",
    );
  }
  const secrets = parseSecrets(gameFor(rules.value), asked.secrets ?? current.secrets);
  if (secrets.ok) return accept({ rules: rules.value, settings, secrets: secrets.value });
  if (asked.secrets !== undefined) return secrets;
  // The cause would spell out a secret, on a screen that may be projected.
  return refuse("invalid_secret", "The prepared secrets do not fit that game. Replace or clear them first.");
}

function parseSecrets(game: Game, given: string | (string | number)[]): Parsed<string[]> {
  if (typeof given === "string") {
    const list = readSecretList(game, given);
    return list.ok ? accept(list.secrets) : list;
  }
  if (given.length > MAX_SECRETS) return refuse("too_large", `A list holds at most ${MAX_SECRETS} secrets.`);
  const secrets: string[] = [];
  for (const [place, typed] of given.entries()) {
    if (String(typed).trim() === "") continue;
    const parsed = game.parse(typed);
    if (!parsed.ok) return refuse("invalid_secret", `Secret ${place + 1}: ${parsed.error.message}`);
    secrets.push(parsed.value);
  }
  return accept(secrets);
}
