import fc from "fast-check";
import { expect, test } from "vitest";
import { gameFor } from "../../shared/games/game.ts";
import { packScore } from "../../shared/games/score.ts";
import { createCache } from "../../shared/solver/cache.ts";
import { codeSpaceFor, makeCode, makeCodes, parseClue, parseCode } from "../../shared/solver/code-space.ts";
import { guessesAt, positionAfter } from "../../shared/solver/position.ts";
import { scoreCodes, sizesOf } from "../../shared/solver/split.ts";
import { allCodes } from "../support/plain-solver.ts";
import { anyBoard, anyGame, LARGEST, rowsFor } from "../support/solver-games.ts";

test("a board lists every allowed code, in the order of the symbols", () => {
  fc.assert(
    fc.property(anyBoard(5000), (rules) => {
      const board = codeSpaceFor(rules);
      expect(makeCodes(board, board.all)).toEqual(allCodes(rules.symbols, rules.length, rules.repeats));
    }),
    { numRuns: 30 },
  );
});

test.each(["full", "exact"] as const)(
  "packed scoring agrees with the game's, with %s feedback",
  (feedback) => {
    const rules = { ...LARGEST, feedback };
    const board = codeSpaceFor(rules);
    // Few symbols make for the many repeats that the second word of counts is for.
    const code = fc
      .constantFrom("09", "189", rules.symbols)
      .chain((symbols) => fc.string({ unit: fc.constantFrom(...symbols), minLength: 6, maxLength: 6 }));
    fc.assert(
      fc.property(code, code, (secret, guess) => {
        const clue = parseClue(board, { guess, score: gameFor(rules).score(secret, guess) });
        const packed = parseCode(board, secret);
        expect(makeCode(board, packed)).toBe(secret);
        expect(scoreCodes(board, packed, clue.guess)).toBe(clue.score);
        expect(sizesOf(board, Int32Array.of(packed), clue.guess)[clue.score]).toBe(1);
      }),
      { numRuns: 3000 },
    );
  },
);

test("a position holds exactly the secrets that would have given the same scores", () => {
  fc.assert(
    fc.property(anyGame(1300, 4), ({ rules, secret, rows }) => {
      const guesses = rows.map((row) => row.guess);
      const scores = (code: string) =>
        rowsFor(rules, code, guesses)
          .map((row) => packScore(row.score))
          .join();
      const fitting = allCodes(rules.symbols, rules.length, rules.repeats).filter(
        (code) => scores(code) === scores(secret),
      );
      const board = codeSpaceFor(rules);
      expect(makeCodes(board, positionAfter(board, rows).secrets)).toEqual(fitting);
    }),
  );
});

test("symmetry never drops the first guess to split the secrets into given sizes", () => {
  fc.assert(
    fc.property(anyGame(4100, 3), ({ rules, rows }) => {
      const position = positionAfter(codeSpaceFor(rules), rows);
      const { space: board, secrets } = position;
      const firsts = (guesses: Int32Array) =>
        new Map([...guesses].reverse().map((guess) => [sizesOf(board, secrets, guess).join(), guess]));
      expect(firsts(guessesAt(position))).toEqual(firsts(board.all));
    }),
  );
});

test("the largest board has one opening for each way to repeat symbols", () => {
  expect(guessesAt(positionAfter(codeSpaceFor(LARGEST), []))).toHaveLength(11);
});

test("a full cache forgets what was used least recently", () => {
  const cache = createCache<string, number>(5, (weight) => weight);
  cache.put("old", 2);
  cache.put("stale", 2);
  cache.get("old");
  cache.put("new", 3);
  expect(["old", "stale", "new"].map((key) => cache.get(key))).toEqual([2, undefined, 3]);
});
