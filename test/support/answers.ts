import { brokenClue } from "../../shared/games/clues.ts";
import { gameFor } from "../../shared/games/game.ts";

export function allCodes({ symbols, length }) {
  let codes = [""];
  while (codes[0].length < length)
    codes = codes.flatMap((code) => [...symbols].map((symbol) => code + symbol));
  return codes;
}

/** The first code that fits all that a view's player has been told. */
export function fittingCode({ rules, you }) {
  const rows = [...(you.given ?? []), ...you.rows];
  return allCodes(rules).find((code) => brokenClue(gameFor(rules), rows, code) === null);
}

/** Cracks the code in a browser, as a careful player would, and returns the guesses. */
export async function crack(user, seat) {
  const guesses = [];
  await user.atBoard();
  for (let view = await seat.view(); view.phase === "playing"; view = await seat.view()) {
    guesses.push(fittingCode(view));
    await user.guess(guesses.at(-1));
    if ((await seat.view()).you.rows.at(-1).score.exact === view.rules.length) break;
  }
  return guesses;
}
