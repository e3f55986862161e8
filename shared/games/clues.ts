import type { Game } from "./game.ts";
import { type Row, sameScore } from "./score.ts";

/** The first row (counted from 1) that shows `guess` cannot be the secret, or null if it fits them all. */
export function brokenClue(game: Game, rows: readonly Row[], guess: string): number | null {
  const place = rows.findIndex((row) => !sameScore(game.score(guess, row.guess), row.score));
  return place < 0 ? null : place + 1;
}

/** For each row, the earlier row that rules its guess out. A puzzle's `given` rows are counted first. */
export function brokenClues(game: Game, rows: readonly Row[], given: readonly Row[] = []): (number | null)[] {
  return rows.map((row, place) => brokenClue(game, [...given, ...rows.slice(0, place)], row.guess));
}
