import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameFor } from "../../shared/games/game.ts";
import { type FullRules, PRESETS } from "../../shared/games/rules.ts";
import { packScore } from "../../shared/games/score.ts";
import { codeSpaceFor, makeCodes } from "../../shared/solver/code-space.ts";
import { halvingTotal, optimalNumbers } from "../../shared/solver/numbers.ts";
import { OPENING_TOTALS } from "../../shared/solver/openings.ts";
import { createSearch, optimalGuess } from "../../shared/solver/optimal.ts";
import { positionAfter } from "../../shared/solver/position.ts";
import { STRATEGIES, solveAll } from "../../shared/solver/solve.ts";
import { allCodes, partsOf, plainKnuthTotal } from "../support/plain-solver.ts";
import { anyBoard, anyGame, WIDEST } from "../support/solver-games.ts";

function scorerFor(rules: FullRules) {
  const game = gameFor(rules);
  return (secret: string, guess: string) => packScore(game.score(secret, guess));
}

describe("the published results", () => {
  test.each([
    ["letters", "first-consistent", { total: 7471, worst: 9, opener: "aaaa" }],
    ["letters", "knuth", { total: 5801, worst: 5, opener: "aabb" }],
    ["letters", "entropy", { total: 5722, worst: 6, opener: "abcd" }],
    ["letters", "expected-size", { total: 5696, worst: 6, opener: "aabc" }],
    ["letters", "most-parts", { total: 5668, worst: 6, opener: "aabc" }],
    ["letters", "optimal", { total: 5625, worst: 6, opener: "aabc" }],
    ["colors", "optimal", { total: 2463 }],
    ["bulls", "knuth", { total: 27139, worst: 7 }],
    ["number-difficult", "halving", { total: 8987, worst: 10, opener: "500" }],
  ] as const)("%s by %s comes to %o", (game, strategy, result) => {
    expect(solveAll(PRESETS[game], strategy)).toMatchObject({ ok: true, ...result });
  });

  test.each(Object.entries(OPENING_TOTALS))(
    "the search finds the stored openings for %s symbols",
    (size, totals) => {
      const rules = { ...PRESETS.letters, symbols: "abcdef".slice(0, Number(size)) };
      for (const [opener, total] of Object.entries(totals)) {
        expect(solveAll(rules, "optimal", { opener })).toMatchObject({ total });
      }
    },
  );
});

describe("on any board", () => {
  test("knuth agrees with a plain solver that takes no short cuts", () => {
    fc.assert(
      fc.property(anyBoard(130), (rules) => {
        const codes = allCodes(rules.symbols, rules.length, rules.repeats);
        const total = plainKnuthTotal(codes, codes, scorerFor(rules));
        expect(solveAll(rules, "knuth")).toMatchObject({ total });
      }),
      { numRuns: 20 },
    );
  });

  test("branch and bound agrees with trying everything, ties included", () => {
    fc.assert(
      fc.property(anyGame(130, 2), ({ rules, rows }) => {
        const board = codeSpaceFor(rules);
        const position = positionAfter(board, rows);
        fc.pre(position.secrets.length > 2 && position.secrets.length <= 16);
        const codes = makeCodes(board, board.all);
        const score = scorerFor(rules);
        const known = new Map<string, { guess: string; total: number }>();

        function best(secrets: string[]): { guess: string; total: number } {
          let found = known.get(secrets.join());
          if (found) return found;
          found = { guess: "", total: Infinity };
          for (const guess of [...secrets, ...codes]) {
            const parts = partsOf(secrets, guess, score).filter((part) => part[0] !== guess);
            if (parts[0]?.length === secrets.length) continue;
            const total = parts.reduce((sum, part) => sum + best(part).total, secrets.length);
            if (total < found.total) found = { guess, total };
          }
          known.set(secrets.join(), found);
          return found;
        }

        const { guess, total } = best(makeCodes(board, position.secrets));
        const expected = { guess: board.all[codes.indexOf(guess)], total };
        expect(optimalGuess(createSearch(Infinity), position)).toEqual(expected);
      }),
      { numRuns: 40 },
    );
  });

  test("a search that runs out of work says so, and can be taken up again", () => {
    const position = positionAfter(codeSpaceFor(PRESETS.colors), []);
    const search = createSearch(1_000_000);
    expect(optimalGuess(search, position)).toBeNull();
    search.work = Infinity;
    expect(optimalGuess(search, position)?.total).toBe(2463);
  });

  test("progress rises to the number of secrets", () => {
    const reports: number[][] = [];
    solveAll(PRESETS.colors, "knuth", { onProgress: (...report) => reports.push(report) });
    expect(reports).toEqual(Array.from({ length: 625 }, (_, place) => [place + 1, 625]));
  });

  test.each([
    ["super", "optimal", undefined, "too_large"],
    ["colors-exact", "optimal", undefined, "too_large"],
    ["letters", "halving", undefined, "invalid_request"],
    ["bulls", "knuth", "0012", "invalid_guess"],
    ["number-easy", "halving", "6", "invalid_guess"],
  ] as const)("%s by %s from %s is refused as %s", (game, strategy, opener, code) => {
    expect(solveAll(PRESETS[game], strategy, { opener })).toMatchObject({ ok: false, error: { code } });
  });
});

describe("numbers", () => {
  test.each(STRATEGIES)("%s has an answer", (strategy) => {
    const result = strategy === "first-consistent" ? { total: 210, worst: 20 } : { total: 74, worst: 5 };
    expect(solveAll(PRESETS["number-medium"], strategy)).toMatchObject(result);
  });

  test("the widest range is solved without listing it", () => {
    expect(solveAll(WIDEST, "halving")).toMatchObject({ worst: 31, opener: "0" });
  });

  test("the closed forms agree with trying every guess", () => {
    const least = [0];
    for (let size = 1; size <= 130; size++) {
      const totals = least.map((below, guess) => size + below + least[size - 1 - guess]);
      least.push(Math.min(...totals));
      expect(halvingTotal(size)).toBe(least[size]);
      const best = { min: totals.indexOf(least[size]), max: totals.lastIndexOf(least[size]) };
      expect(optimalNumbers({ min: 0, max: size - 1 })).toEqual(best);
    }
  });
});
