import type { PlayerView, View } from "../../shared/protocol/view.ts";
import { listOf } from "../../shared/words.ts";

export interface Standing {
  player: PlayerView;
  rank: number;
}

export function entrants({ players }: View): PlayerView[] {
  return players.filter(({ status }) => status !== "waiting" && status !== "codemaker");
}

export function solvers({ players }: View): PlayerView[] {
  return players.filter(({ status }) => status === "solved");
}

/** Highest first. Ties share a rank. */
export function rankBy<Item>(
  items: readonly Item[],
  merit: (item: Item) => number,
): { item: Item; rank: number }[] {
  const sorted = items.toSorted((one, other) => merit(other) - merit(one));
  let rank = 1;
  return sorted.map((item, place) => {
    const ahead = sorted[place - 1];
    if (ahead !== undefined && merit(ahead) !== merit(item)) rank = place + 1;
    return { item, rank };
  });
}

export function matchStandings({ players }: View): Standing[] {
  return rankBy(players, (player) => player.points ?? 0).map(({ item, rank }) => ({ player: item, rank }));
}

/** Those in the match who may be named before the whole class: they have points, and are not last. */
export function matchLeaders(view: View): Standing[] {
  return withoutLast(matchStandings(view)).filter(({ player }) => player.points);
}

export function roundLeaders(view: View): Standing[] {
  const standings = entrants(view).map((player) => ({
    player,
    rank: player.placing?.rank ?? Number.MAX_VALUE,
  }));
  return withoutLast(standings.sort((one, other) => one.rank - other.rank)).filter(
    ({ player }) => player.placing,
  );
}

function withoutLast(standings: Standing[]): Standing[] {
  const last = standings.at(-1)?.rank;
  return standings.filter(({ rank }) => rank === 1 || rank !== last);
}

/** "Ann, Bo and 12 more". Each name is isolated, so that a right-to-left one cannot reorder the sentence. */
export function nameSome(players: readonly { name: string }[], most = 3): string {
  const shown = players.length > most + 1 ? most : players.length;
  const names = players.slice(0, shown).map(({ name }) => `\u2068${name}\u2069`);
  return listOf(players.length > shown ? [...names, `${players.length - shown} more`] : names);
}
