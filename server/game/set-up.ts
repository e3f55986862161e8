import { type Game, gameFor } from "../../shared/games/game.ts";
import { puzzleRefusal } from "../../shared/games/puzzle-levels.ts";
import { type FullRules, parseRules } from "../../shared/games/rules.ts";
import { MAX_SECRETS, readSecretList } from "../../shared/games/secret-list.ts";
import type { SetUp } from "../../shared/protocol/commands.ts";
import {
  MAX_DEADLINE_DAYS,
  MAX_TITLE_LENGTH,
  type Mode,
  type Settings,
} from "../../shared/protocol/settings.ts";
import { accept, causeOf, type Parsed, type Refusal, refuse } from "../../shared/result.ts";
import { tidyName } from "./names.ts";

export interface RoomSetUp {
  title: string | null;
  rules: FullRules;
  settings: Settings;
  secrets: string[];
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** The set-up after the asked-for changes, checked as a whole. */
export function parseSetUp(
  current: RoomSetUp & { mode: Mode },
  asked: SetUp,
  date: number,
): Parsed<RoomSetUp> {
  const rules = asked.game === undefined ? accept(current.rules) : parseRules(asked.game);
  if (!rules.ok) return rules;
  const settings = {
    ...current.settings,
    ...followingPace(current, asked.settings?.pace),
    ...asked.settings,
  };
  const refusal =
    clash(settings) ??
    (settings.puzzle && puzzleRefusal(rules.value)) ??
    (settings.closesAt === current.settings.closesAt ? null : badDeadline(settings, date));
  if (refusal) return refusal;
  const title = asked.title === undefined ? accept(current.title) : parseTitle(asked.title);
  if (!title.ok) return title;
  const secrets = parseSecrets(gameFor(rules.value), asked.secrets ?? current.secrets);
  if (secrets.ok) {
    const setUp = { title: title.value, rules: rules.value, settings, secrets: secrets.value };
    return clashWithRivals(current.mode, setUp) ?? accept(setUp);
  }
  if (asked.secrets !== undefined) return secrets;
  // The cause would spell out a secret, on a screen that may be projected.
  return refuse("invalid_secret", "setup.secrets_misfit");
}

/** A blank title is none. */
export function parseTitle(typed: string | null): Parsed<string | null> {
  const title = tidyName(typed ?? "");
  return [...title].length > MAX_TITLE_LENGTH
    ? refuse("invalid_request", "setup.long_title", { most: MAX_TITLE_LENGTH })
    : accept(title || null);
}

/** What a change of pace brings with it, unless the host says otherwise. */
function followingPace(
  { mode, settings }: RoomSetUp & { mode: Mode },
  pace = settings.pace,
): Partial<Settings> {
  if (pace === settings.pace) return {};
  // Students who are ahead would pass the answer on.
  return pace === "own" ? { scramble: mode === "class" || settings.scramble } : { closesAt: null };
}

function clashWithRivals(mode: Mode, { settings, secrets }: RoomSetUp): Refusal | null {
  if (settings.codemaker !== "rivals") return null;
  if (mode === "class") return refuse("invalid_request", "setup.rivals_in_class");
  const what =
    settings.pace === "own" ? "pace" : settings.scramble ? "scramble" : secrets.length > 0 && "secrets";
  return what ? refuse("invalid_request", "setup.rivals_clash", { what }) : null;
}

function clash({ scramble, rivalsSee, pace, closesAt, puzzle, hardMode }: Settings): Refusal | null {
  if (puzzle && hardMode) return refuse("invalid_request", "setup.hard_puzzle");
  if (rivalsSee === "guesses" && pace === "own") return refuse("invalid_request", "setup.own_pace_open_pegs");
  if (rivalsSee === "guesses" && scramble) return refuse("invalid_request", "setup.scramble_open_pegs");
  return closesAt !== null && pace !== "own" ? refuse("invalid_request", "setup.deadline_together") : null;
}

function badDeadline({ closesAt }: Settings, date: number): Refusal | null {
  if (closesAt === null) return null;
  const days = (Date.parse(closesAt) - date) / DAY_MS;
  if (days <= 0) return refuse("invalid_request", "setup.deadline_past");
  return days > MAX_DEADLINE_DAYS
    ? refuse("invalid_request", "setup.deadline_far", { days: MAX_DEADLINE_DAYS })
    : null;
}

function parseSecrets(game: Game, given: string | (string | number)[]): Parsed<string[]> {
  if (typeof given === "string") {
    const list = readSecretList(game, given);
    return list.ok ? accept(list.secrets) : list;
  }
  if (given.length > MAX_SECRETS) return refuse("too_large", "setup.too_many_secrets", { most: MAX_SECRETS });
  const secrets: string[] = [];
  for (const [place, typed] of given.entries()) {
    if (String(typed).trim() === "") continue;
    const parsed = game.parse(typed);
    if (!parsed.ok)
      return refuse("invalid_secret", "setup.bad_secret", {
        place: place + 1,
        cause: causeOf(parsed.error),
      });
    secrets.push(parsed.value);
  }
  return accept(secrets);
}
