import fc from "fast-check";
import { gameFor } from "../../shared/games/game.ts";
import { type CodeRules, type FullRules, MAX_ROWS, PRESETS } from "../../shared/games/rules.ts";
import type { Row } from "../../shared/games/score.ts";
import type { Level } from "../../shared/protocol/settings.ts";
import type { Random } from "../../shared/random.ts";
import { rivalGuess } from "../../shared/solver/rival.ts";
import { seededRandom } from "./random.ts";

export const LARGEST = { ...PRESETS.letters, symbols: "0123456789", length: 6 };
export const WIDEST = { ...PRESETS["number-easy"], min: -1e9, max: 1e9 };

export function rowsFor(rules: FullRules, secret: string, guesses: string[]): Row[] {
  return guesses.map((guess) => ({ guess, score: gameFor(rules).score(secret, guess) }));
}

export function rivalGame(rules: FullRules, secret: string, level: Level, random: Random, hardMode = false) {
  const rows: Row[] = [];
  while (rows.at(-1)?.guess !== secret && rows.length < MAX_ROWS) {
    rows.push(...rowsFor(rules, secret, [rivalGuess(rules, rows, level, random, hardMode)]));
  }
  return rows;
}

/** Code rules of every kind, with at most `most` ways to fill the pegs. */
export function anyBoard(most: number): fc.Arbitrary<Required<CodeRules>> {
  return fc
    .record({
      // Not in alphabetical order, since ties go by the order of the symbols.
      symbols: fc.integer({ min: 2, max: 10 }).map((size) => "q7ma0zc3xk".slice(0, size)),
      length: fc.integer({ min: 3, max: 6 }),
      repeats: fc.boolean(),
      feedback: fc.constantFrom("full" as const, "exact" as const),
    })
    .filter(
      ({ symbols, length, repeats }) =>
        symbols.length ** length <= most && (repeats || symbols.length >= length),
    )
    .map((board) => ({ ...PRESETS.letters, ...board }));
}

/** A secret and up to `mostRows` random guesses at it. */
export function anyGame(most: number, mostRows: number) {
  return fc.tuple(anyBoard(most), fc.nat(mostRows), fc.nat()).map(([rules, length, seed]) => {
    const random = seededRandom(seed);
    const draw = (): string => gameFor(rules).draw(random);
    const secret = draw();
    return { rules, secret, rows: rowsFor(rules, secret, Array.from({ length }, draw)) };
  });
}
