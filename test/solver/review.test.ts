import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { brokenClues } from "../../shared/games/clues.ts";
import { gameFor } from "../../shared/games/game.ts";
import { type FullRules, PRESETS } from "../../shared/games/rules.ts";
import { LEVELS } from "../../shared/protocol/settings.ts";
import { advise, playOut } from "../../shared/solver/advice.ts";
import { review } from "../../shared/solver/review.ts";
import { rivalGuess } from "../../shared/solver/rival.ts";
import { allCodes } from "../support/plain-solver.ts";
import { seededRandom } from "../support/random.ts";
import { anyGame, LARGEST, rivalGame, rowsFor, WIDEST } from "../support/solver-games.ts";

const { letters } = PRESETS;

function reviewOf(rules: FullRules, secret: string, guesses: string[]) {
  return review(rules, secret, rowsFor(rules, secret, guesses));
}

describe("a review", () => {
  test("gives the solver's own game full marks", () => {
    const reviewed = review(letters, "bfbe", playOut(letters, "bfbe"));
    expect(reviewed).toMatchObject({ skill: 100, method: "optimal" });
    expect(reviewed.rows.at(-1)).toMatchObject({ after: 1, left: ["bfbe"], verdict: "best" });
  });

  test("takes a point of skill for each hundredth of a guess lost", () => {
    const [row] = reviewOf(letters, "bcde", ["ffff"]).rows;
    expect(row).toMatchObject({ before: 1296, after: 625, left: [], best: "aabc", verdict: "weak" });
    expect(row.skill).toBe(Math.round(100 * (1 - (6318 - 5625) / 1296)));
  });

  test("tells a good probe from a slip", () => {
    const lastOf = (guess: string) => reviewOf(letters, "aaaf", ["aaab", "abbb", "aabb", guess]).rows[3];
    expect(lastOf("cdce")).toMatchObject({ before: 5, brokenRow: 1 });
    expect(lastOf("ccde").verdict).toBe("probe");
    expect(lastOf("aaab")).toMatchObject({ brokenRow: 1, verdict: "slip", skill: 0, luck: 50 });
  });

  test("of no rows has no marks", () => {
    expect(review(letters, "abcd", [])).toEqual({ rows: [], skill: null, luck: null, method: "optimal" });
  });

  test("grades a guess the same whichever possible secret it met", () => {
    fc.assert(
      fc.property(anyGame(1300, 4), ({ rules, secret, rows }) => {
        const guesses = rows.map((row) => row.guess);
        const [other] = advise(rules, rows.slice(0, -1)).examples;
        const grades = (code: string) =>
          reviewOf(rules, code, guesses).rows.map(({ skill, verdict, best }) => ({ skill, verdict, best }));
        expect(grades(other)).toEqual(grades(secret));
      }),
      { numRuns: 25 },
    );
  });

  test.each(["aaaa", "aabc", "abcd"])("finds the luck of %s to be 50 on average", (guess) => {
    const lucks = allCodes("abcde", 4).map(
      (secret) => reviewOf({ ...letters, symbols: "abcde" }, secret, [guess]).rows[0].luck,
    );
    expect(lucks.reduce((sum, luck) => sum + luck) / lucks.length).toBeCloseTo(50, 0);
  });

  test("names the weakest method used, over 200 rows on the largest board", () => {
    const random = seededRandom(1);
    const guesses = Array.from({ length: 200 }, () => gameFor(LARGEST).draw(random));
    const reviewed = reviewOf(LARGEST, "271828", guesses);
    expect(reviewed.method).toBe("sample");
    expect(reviewed.rows[199]).toMatchObject({
      before: 1,
      best: "271828",
      verdict: "slip",
      method: "optimal",
    });
    expect(structuredClone(reviewed)).toEqual(reviewed);
  });

  test("grades numbers against halving", () => {
    expect(reviewOf(PRESETS["number-medium"], "3", ["10", "15", "9", "3"]).rows).toMatchObject([
      { before: 20, after: 9, verdict: "best", skill: 100 },
      { before: 9, after: 9, verdict: "slip", skill: 0, brokenRow: 1, best: "5" },
      { before: 9, after: 8, verdict: "weak" },
      { before: 8, after: 1, left: ["3"], luck: 94 },
    ]);
    expect(review(WIDEST, "17", playOut(WIDEST, "17")).skill).toBe(100);
  });
});

describe("a rival", () => {
  test.each(LEVELS)("that is %s cracks any board, and keeps to hard mode", (level) => {
    fc.assert(
      fc.property(anyGame(5000, 0), fc.boolean(), fc.nat(), ({ rules, secret }, hardMode, seed) => {
        const game = gameFor(rules);
        const rows = rivalGame(rules, secret, level, seededRandom(seed), hardMode);
        expect(rows.at(-1)?.guess).toBe(secret);
        expect(rows.every((row) => game.parse(row.guess).ok)).toBe(true);
        expect(new Set(rows.map((row) => row.guess)).size).toBe(rows.length);
        if (hardMode) expect(brokenClues(game, rows).filter(Boolean)).toEqual([]);
      }),
      { numRuns: 40 },
    );
    expect(rivalGame(WIDEST, "-999", level, seededRandom(1)).at(-1)?.guess).toBe("-999");
  });

  test.each(["letters", "number-difficult"] as const)("needs fewer guesses at each level of %s", (id) => {
    const random = seededRandom(1);
    const secrets = Array.from({ length: 150 }, () => gameFor(PRESETS[id]).draw(random));
    const [easy, medium, hard] = LEVELS.map(
      (level) => secrets.flatMap((secret) => rivalGame(PRESETS[id], secret, level, random)).length,
    );
    expect(easy).toBeGreaterThan(medium);
    expect(medium).toBeGreaterThan(hard);
  });

  test.each(LEVELS)("that is %s varies its opening", (level) => {
    const random = seededRandom(1);
    const openings = Array.from({ length: 20 }, () => rivalGuess(letters, [], level, random, false));
    expect(new Set(openings).size).toBeGreaterThan(10);
  });
});
