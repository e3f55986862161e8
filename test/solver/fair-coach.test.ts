import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { brokenClue } from "../../shared/games/clues.ts";
import { gameFor } from "../../shared/games/game.ts";
import { PRESETS } from "../../shared/games/rules.ts";
import { packScore } from "../../shared/games/score.ts";
import { LEVELS } from "../../shared/protocol/settings.ts";
import { advise, playOut } from "../../shared/solver/advice.ts";
import { review } from "../../shared/solver/review.ts";
import { rivalGuess } from "../../shared/solver/rival.ts";
import { contradictions } from "../../shared/solver/verdict.ts";
import { codesFitting } from "../support/plain-deduction.ts";
import { partsOf } from "../support/plain-solver.ts";
import { seededRandom } from "../support/random.ts";
import { anyGame, rowsFor } from "../support/solver-games.ts";

const { letters } = PRESETS;
const hardMode = true;

/** What is left to crack after a guess. */
function partsAfter(rules, secrets, guess) {
  const { score } = gameFor(rules);
  const others = secrets.filter((secret) => secret !== guess);
  return partsOf(others, guess, (secret) => packScore(score(secret, guess)));
}

describe("in hard mode", () => {
  test("advice, and the review's best guess, fit every row", () => {
    fc.assert(
      fc.property(anyGame(1300, 3), ({ rules, secret, rows }) => {
        const game = gameFor(rules);
        expect(brokenClue(game, rows, advise(rules, rows, { hardMode }).best)).toBeNull();
        const played = rowsFor(rules, secret, []);
        while (played.at(-1)?.guess !== secret)
          played.push(...rowsFor(rules, secret, codesFitting(rules, played).slice(0, 1)));
        for (const [place, { best }] of review(rules, secret, played, { hardMode }).rows.entries()) {
          expect(brokenClue(game, played.slice(0, place), best)).toBeNull();
        }
      }),
      { numRuns: 30 },
    );
  });

  test("following the advice earns full marks", () => {
    const rows = playOut(letters, "fdfe", { hardMode });
    expect(review(letters, "fdfe", rows, { hardMode }).skill).toBe(100);
  });

  test("the advice takes the fewest guesses that a plain search finds", () => {
    const rules = { ...letters, symbols: "abc", length: 3 };
    const fewest = (secrets) =>
      secrets.length +
      Math.min(
        ...secrets.map((guess) =>
          partsAfter(rules, secrets, guess).reduce((sum, part) => sum + fewest(part), 0),
        ),
      );
    const secrets = codesFitting(rules, []);
    expect(secrets.flatMap((secret) => playOut(rules, secret, { hardMode }))).toHaveLength(fewest(secrets));
  });
});

describe("with few guesses left", () => {
  const stalled = rowsFor(
    letters,
    "acbd",
    Array.from({ length: 9 }, (_, row) => (row % 2 ? "ccdd" : "aabb")),
  );
  const canWin = (guess) => brokenClue(gameFor(letters), stalled, guess) === null;

  test("the last guess of the advice, and of any rival, can win", () => {
    expect(canWin(advise(letters, stalled).best)).toBe(true);
    for (const level of LEVELS) {
      const random = seededRandom(1);
      const guesses = Array.from({ length: 20 }, () => rivalGuess(letters, stalled, level, random, false));
      expect(guesses.every(canWin)).toBe(true);
    }
  });

  test("a last guess is graded by whether it can win", () => {
    const probe = advise({ ...letters, maxGuesses: null }, stalled).best;
    const lastOf = (guess) =>
      review(letters, "acbd", [...stalled, ...rowsFor(letters, "acbd", [guess])]).rows[9];
    expect(lastOf(probe)).toMatchObject({ skill: 0, verdict: "slip" });
    for (const guess of codesFitting(letters, stalled)) expect(lastOf(guess).skill).toBe(100);
  });

  test("the advice wins as often as a plain search can", () => {
    fc.assert(
      fc.property(anyGame(64, 2), fc.integer({ min: 1, max: 3 }), ({ rules, rows }, left) => {
        const all = codesFitting(rules, []);
        const wins = (secrets, guess, turns) =>
          Number(secrets.includes(guess)) +
          partsAfter(rules, secrets, guess).reduce((sum, part) => sum + most(part, turns - 1), 0);
        const most = (secrets, turns) =>
          turns <= 1 ? turns : Math.max(...all.map((guess) => wins(secrets, guess, turns)));
        const secrets = codesFitting(rules, rows);
        const { best } = advise({ ...rules, maxGuesses: rows.length + left }, rows);
        expect(wins(secrets, best, left)).toBe(most(secrets, left));
      }),
      { numRuns: 40 },
    );
  });

  test("any number that could be the secret is a best last guess", () => {
    const rules = { ...PRESETS["number-medium"], maxGuesses: 2 };
    const skillOf = (guess) => review(rules, "3", rowsFor(rules, "3", ["10", guess])).rows[1].skill;
    expect(["1", "5", "9", "12"].map(skillOf)).toEqual([100, 100, 100, 0]);
  });
});

describe("a contradiction", () => {
  test("is a slip, and never a smart test", () => {
    const lastOf = (guess) =>
      contradictions(letters, rowsFor(letters, "aaaf", ["aaab", "abbb", "aabb", guess]))[3];
    expect([lastOf("ccde"), lastOf("aaab")]).toEqual([null, 1]);
  });

  test("is the same for the teacher, row by row, as in the player's review", () => {
    fc.assert(
      fc.property(anyGame(1300, 6), ({ rules, secret, rows }) => {
        const asPlayed = rows.map((_, place) => contradictions(rules, rows.slice(0, place + 1))[place]);
        expect(asPlayed).toEqual(review(rules, secret, rows).rows.map((row) => row.contradicts));
      }),
      { numRuns: 30 },
    );
  });

  test("in a puzzle names the clue that a wrong answer breaks", () => {
    const given = rowsFor(letters, "beac", ["fddd", "cdce", "bfae"]);
    const answers = rowsFor(letters, "beac", ["beaa", "beac"]);
    expect(contradictions(letters, answers, { given })).toEqual([2, null]);
    expect(review(letters, "beac", answers, { given }).rows).toMatchObject([
      { before: 1, contradicts: 2, skill: 0 },
      { verdict: "best", known: ["b", "e", "a", "c"] },
    ]);
  });
});
