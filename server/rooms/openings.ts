/** The first code of a room that is made for a day, or for a challenge. Both need the deployment's key. */
import { gameFor } from "../../shared/games/game.ts";
import { PRESETS, parseRules, sameRules } from "../../shared/games/rules.ts";
import type { ChallengeInvitation, CreateRoom } from "../../shared/protocol/commands.ts";
import { type Answer, accept, type Parsed, refuse } from "../../shared/result.ts";
import type { Context } from "../context.ts";
import { type Challenge, readChallenge } from "../game/commands/challenge.ts";
import type { Opening } from "../game/stored/events.ts";
import { keyedRandom } from "../game/tokens.ts";

/** A date begins first in Kiribati. */
const EARLIEST_ZONE = "+14:00";
const CLASH = refuse("invalid_request", "setup.opening_clash");

/** The request with its game filled in, and the opening, if it asks for one. */
export async function withOpening(
  context: Context,
  request: CreateRoom,
): Promise<Answer<{ request: CreateRoom; opening?: Opening }>> {
  const { daily, challenge, mode, game, secrets, settings } = request;
  if (daily === undefined && challenge === undefined) return { ok: true, request };
  const hasOwnSecret = secrets?.length || settings?.scramble || settings?.codemaker === "rivals";
  if (mode !== "race" || hasOwnSecret || (daily !== undefined && challenge !== undefined)) return CLASH;
  const found =
    daily === undefined ? await openChallenge(context, challenge ?? "") : await dayOf(context, daily);
  if (!found.ok) return found;
  const { rules, ...opening } = found.value;
  const asked = parseRules(game ?? rules);
  if (!asked.ok) return asked;
  return sameRules(asked.value, rules) ? { ok: true, request: { ...request, game: rules }, opening } : CLASH;
}

export async function describeChallenge(
  context: Context,
  sealed: string,
): Promise<Answer<{ invitation: ChallengeInvitation }>> {
  const opened = await openChallenge(context, sealed);
  if (!opened.ok) return opened;
  const { rules, secret, challenger: name, guesses } = opened.value;
  return {
    ok: true,
    invitation: { name, rules, guesses: guesses.length, solved: guesses.at(-1) === secret },
  };
}

async function openChallenge({ siteKey }: Context, sealed: string): Promise<Parsed<Challenge>> {
  const text = await siteKey.unseal(sealed);
  const challenge = text === undefined ? undefined : readChallenge(text);
  return challenge ? accept(challenge) : refuse("invalid_request", "setup.bad_challenge");
}

async function dayOf(
  { siteKey, now }: Context,
  daily: string,
): Promise<Parsed<Opening & Pick<Challenge, "rules">>> {
  if (Date.parse(`${daily}T00:00${EARLIEST_ZONE}`) > now())
    return refuse("invalid_request", "setup.daily_ahead");
  const rules = PRESETS.letters;
  return accept({
    rules,
    daily,
    secret: gameFor(rules).draw(keyedRandom(await siteKey.get(), `daily:${daily}`)),
  });
}
