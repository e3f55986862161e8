import { gameFor } from "../../shared/games/game.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import type { Random } from "../../shared/random.ts";
import type { Moment } from "./decision.ts";
import type { Puzzle, RoomState } from "./state.ts";

type Drawn = Pick<Puzzle, "secret" | "source">;

/** The secret that the host typed, then the prepared ones, then random picks. */
export function drawPuzzles({ state, random }: Moment, count: number, typed: string | undefined): Drawn[] {
  const given: Drawn[] = state.prepared.slice(0, count).map((secret) => ({ secret, source: "prepared" }));
  if (typed !== undefined) given.unshift({ secret: typed, source: "typed" });
  return Array.from(
    { length: count },
    (_, place) => given[place] ?? { secret: gameFor(state.rules).draw(random), source: "random" },
  );
}

/** A host with a seat sits out whatever holds a secret of theirs. */
export function codemakerOf({ hostId }: RoomState, puzzles: Drawn[]): number | null {
  return puzzles.every(({ source }) => source === "random") ? null : hostId;
}

export function attemptSecret(
  { rules, secret }: Pick<Puzzle, "rules" | "secret">,
  { scramble }: Settings,
  random: Random,
): string {
  return scramble ? gameFor(rules).scramble(secret, random) : secret;
}
