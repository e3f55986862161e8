/** Deduction by listing every code as a string: a yardstick for the steps and the puzzles. */
import { gameFor } from "../../shared/games/game.ts";
import { sameScore } from "../../shared/games/score.ts";
import { allCodes } from "./plain-solver.ts";

/** The codes that fit the rows and the notes. */
export function codesFitting(rules, rows, notes?) {
  const { score } = gameFor(rules);
  return allCodes(rules.symbols, rules.length, rules.repeats).filter(
    (code) =>
      (!notes || [...code].every((symbol, place) => notes[place].includes(symbol))) &&
      rows.every((row) => sameScore(score(code, row.guess), row.score)),
  );
}

export function notesFor(rules, codes) {
  return Array.from({ length: rules.length }, (_, place) =>
    [...rules.symbols].filter((symbol) => codes.some((code) => code[place] === symbol)).join(""),
  );
}

export function subsetsOf(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, at) => subsetsOf(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}
