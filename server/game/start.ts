import { gameFor } from "../../shared/games/game.ts";
import type { Random } from "../../shared/random.ts";
import type { Moment } from "./decision.ts";
import type { EventOf } from "./events.ts";
import { isPractice, type Round, seated } from "./state.ts";

/** The next round, with the secret that the host typed, or the next prepared one, or a random pick. */
export function roundStarted({ state, now, random }: Moment, typed?: string): EventOf<"roundStarted"> {
  const [prepared] = state.prepared;
  const source = typed !== undefined ? "typed" : prepared !== undefined ? "prepared" : "random";
  const secret = typed ?? prepared ?? gameFor(state.rules).draw(random);
  const codemaker = source === "random" ? null : state.hostId;
  const entrants = seated(state)
    .filter((seat) => seat.id !== codemaker)
    .map(({ id }) => ({ id, secret: entrantSecret({ ...state, secret }, random) }));
  const playAt = now + Math.round(state.settings.countdownSeconds * 1000);
  return {
    type: "roundStarted",
    at: now,
    secret,
    source,
    codemaker,
    entrants,
    // Points won alone must not count against a rival who arrives later.
    newMatch: state.match.over || (entrants.length > 1 && isPractice(state)),
    playAt,
  };
}

export function entrantSecret(round: Pick<Round, "rules" | "settings" | "secret">, random: Random): string {
  return round.settings.scramble ? gameFor(round.rules).scramble(round.secret, random) : round.secret;
}
