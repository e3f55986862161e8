import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameFor } from "../../shared/games/game.ts";
import { countSecrets, PRESETS } from "../../shared/games/rules.ts";
import type { Row } from "../../shared/games/score.ts";
import { advise, playOut } from "../../shared/solver/advice.ts";
import { createTracer } from "../../shared/solver/trace.ts";
import { allCodes } from "../support/plain-solver.ts";
import { seededRandom } from "../support/random.ts";
import { anyBoard, anyGame, LARGEST, rowsFor, WIDEST } from "../support/solver-games.ts";

const { letters } = PRESETS;

describe("advice", () => {
  test("opens letters as optimal play does", () => {
    const advice = advise(letters, []);
    expect(advice).toMatchObject({ possible: 1296, best: "aabc", method: "optimal", conflict: [] });
    expect(advice.examples).toEqual(allCodes("abcdef", 4).slice(0, 60));
  });

  test("says when it only looked at a sample", () => {
    expect(advise(LARGEST, rowsFor(LARGEST, "314159", ["012345"])).method).toBe("sample");
  });

  test("halves a range of numbers", () => {
    const advice = advise(WIDEST, rowsFor(WIDEST, "-7", ["0", "-10"]));
    expect(advice).toMatchObject({ possible: 9, best: "-5", method: "optimal" });
  });

  test("followed to the end, takes the optimal total on colors", () => {
    const total = (rows: Row[], secrets: string[]): number => {
      const guess = advise(PRESETS.colors, rows).best ?? "";
      const parts = new Map<string, string[]>();
      for (const secret of secrets.filter((code) => code !== guess)) {
        const row = JSON.stringify(rowsFor(PRESETS.colors, secret, [guess]));
        parts.set(row, [...(parts.get(row) ?? []), secret]);
      }
      return [...parts].reduce(
        (sum, [row, part]) => sum + total(rows.concat(JSON.parse(row)), part),
        secrets.length,
      );
    };
    expect(total([], allCodes("rbgwy", 4))).toBe(2463);
  });

  test("cracks the secret on any board, with guesses that the rules allow", () => {
    fc.assert(
      fc.property(anyGame(5000, 0), ({ rules, secret }) => {
        const rows = playOut(rules, secret);
        expect(rows.at(-1)?.guess).toBe(secret);
        expect(rows.every((row) => gameFor(rules).parse(row.guess).ok)).toBe(true);
      }),
      { numRuns: 20 },
    );
    expect(playOut(LARGEST, "909117").at(-1)?.guess).toBe("909117");
    expect(playOut(WIDEST, "1000000000")).toHaveLength(31);
  });
});

describe("rows that cannot all be true", () => {
  test.each([
    [3, 1],
    [0, 5],
    [9, 0],
    [1, -1],
  ])("%i exact and %i out of place is wrong by itself", (exact, misplaced) => {
    const rows = [...rowsFor(letters, "abdd", ["eeff"]), { guess: "abcd", score: { exact, misplaced } }];
    expect(advise(letters, rows)).toMatchObject({ possible: 0, best: null, examples: [], conflict: [2] });
  });

  test("no smaller set of rows conflicts", () => {
    fc.assert(
      fc.property(anyBoard(300), fc.nat(), (rules, seed) => {
        const random = seededRandom(seed);
        const draw = (): string => gameFor(rules).draw(random);
        const rows = Array.from({ length: 7 }, () => rowsFor(rules, draw(), [draw()])).flat();
        const clash = (some: Row[]): boolean => createTracer(rules)(some).at(-1) === 0;
        fc.pre(clash(rows));
        const subsets = Array.from({ length: 128 }, (_, bits) =>
          rows.filter((_, place) => bits & (1 << place)),
        );
        const { conflict } = advise(rules, rows);
        expect(clash(conflict.map((row) => rows[row - 1]))).toBe(true);
        expect(conflict).toHaveLength(Math.min(...subsets.filter(clash).map((some) => some.length)));
      }),
    );
  });

  test("for numbers, are one row or two", () => {
    const row = (guess: string, hint: "high" | "low"): Row => ({ guess, score: { hint } });
    const rules = PRESETS["number-medium"];
    expect(advise(rules, [row("9", "low"), row("15", "high"), row("10", "high")]).conflict).toEqual([1, 3]);
    expect(advise(rules, [row("9", "low"), row("1", "high")]).conflict).toEqual([2]);
  });
});

describe("tracing", () => {
  test("counts the secrets of any rules", () => {
    expect([letters, PRESETS.bulls, LARGEST, WIDEST].map(countSecrets)).toEqual([1296, 5040, 1e6, 2e9 + 1]);
  });

  test("gives the same counts however the rows arrive", () => {
    fc.assert(
      fc.property(anyGame(1300, 5), fc.array(fc.nat(5), { maxLength: 6 }), ({ rules, rows }, sizes) => {
        const counts = rows.map((_, place) => advise(rules, rows.slice(0, place + 1)).possible);
        const trace = createTracer(rules);
        trace(rows.toReversed());
        for (const size of sizes) expect(trace(rows.slice(0, size))).toEqual(counts.slice(0, size));
      }),
      { numRuns: 25 },
    );
  });

  test("carries on from lists that it has had to forget", () => {
    const rules = { ...LARGEST, feedback: "exact" as const };
    const trace = createTracer(rules);
    const openers = Array.from({ length: 20 }, (_, place) => String(place).padStart(6, "0"));
    for (const opener of openers) trace(rowsFor(rules, "555555", [opener]));
    expect(trace(rowsFor(rules, "555555", ["000000", "111111"]))).toEqual([9 ** 6, 8 ** 6]);
  });

  test("follows a range of numbers", () => {
    expect(createTracer(WIDEST)(rowsFor(WIDEST, "5", ["0", "9", "20", "5"]))).toEqual([1e9, 8, 8, 1]);
  });
});
