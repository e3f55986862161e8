/** A challenge is one finished game, which travels whole in its link. So it never expires, and any number can take it. */
import { type FullRules, PRESET_IDS, PRESETS, parseRules, sameRules } from "../../../shared/games/rules.ts";
import type { Fields, Payload } from "../../../shared/protocol/commands.ts";
import { MAX_NAME_LENGTH } from "../../../shared/protocol/names.ts";
import { refuse } from "../../../shared/result.ts";
import { answer, type Decision, type Request } from "../decision.ts";
import { tidyName } from "../names.ts";
import { attemptOf } from "../state.ts";

export interface Challenge {
  rules: FullRules;
  secret: string;
  challenger: string | null;
  guesses: string[];
}

/** As JSON, this is what links hold, so it must never change. */
type Packed = [game: string | FullRules, secret: string, name: string, guesses: string];

/** The answer holds the secret in plain text, and must be sealed. */
export function challengeFrom(
  { state, actor }: Request,
  { round: named, name: typed = "" }: Payload<"round:challenge">,
): Decision<Fields<"round:challenge">> {
  const round = state.rounds[(named ?? state.rounds.length) - 1];
  const attempt = attemptOf(round, actor.seatId ?? 0);
  if (state.classTokens || !round?.result || !attempt?.rows.length || attempt.given)
    return refuse("wrong_phase", "round.no_challenge");
  const name = tidyName(typed);
  if ([...name].length > MAX_NAME_LENGTH)
    return refuse("invalid_name", "name.too_long", { most: MAX_NAME_LENGTH });
  const { rules } = round.puzzle;
  const game = PRESET_IDS.find((id) => sameRules(PRESETS[id], rules)) ?? rules;
  const packed: Packed = [game, attempt.secret, name, attempt.rows.map(({ guess }) => guess).join(" ")];
  return answer({ challenge: JSON.stringify(packed) });
}

/** `text` is what `challengeFrom` made. */
export function readChallenge(text: string): Challenge | undefined {
  const [game, secret, name, guesses] = JSON.parse(text) as Packed;
  const rules = parseRules(game);
  return rules.ok
    ? { rules: rules.value, secret, challenger: name || null, guesses: guesses.split(" ") }
    : undefined;
}
