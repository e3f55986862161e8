import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { brokenClues } from "../../../shared/games/clues.ts";
import { gameFor } from "../../../shared/games/game.ts";
import { pairPegs } from "../../../shared/games/pairing.ts";
import { PRESETS } from "../../../shared/games/rules.ts";
import { packScore, unpackScore } from "../../../shared/games/score.ts";
import { describeScore } from "../../../shared/messages/describe.ts";
import { seededRandom } from "../../support/random.ts";

const letters = gameFor(PRESETS.letters);
const colors = gameFor(PRESETS.colors);
const bulls = gameFor(PRESETS.bulls);
const pairOfCodes = fc.integer({ min: 3, max: 6 }).chain((length) => {
  const code = fc.string({ unit: fc.constantFrom(..."abcde"), minLength: length, maxLength: length });
  return fc.tuple(code, code);
});

describe("scoring", () => {
  test.each([
    ["abcc", "adef", 1, 0],
    ["abcc", "deaf", 0, 1],
    ["abcc", "cabb", 0, 3],
    ["abcc", "cccc", 2, 0],
    ["abcc", "acbc", 2, 2],
    ["bfbe", "bccf", 1, 1],
    ["rrgb", "brgw", 2, 1],
    ["abcd", "aabb", 1, 1],
    ["abcd", "aaaa", 1, 0],
  ])("secret %s scores guess %s as %i exact and %i out of place", (secret, guess, exact, misplaced) => {
    expect(letters.score(secret, guess)).toEqual({ exact, misplaced });
  });

  test("it agrees with a scorer that counts each symbol", () => {
    const times = (code, symbol) => code.split(symbol).length - 1;
    fc.assert(
      fc.property(pairOfCodes, ([secret, guess]) => {
        const exact = [...secret].filter((symbol, place) => guess[place] === symbol).length;
        const common = [..."abcde"].reduce((sum, s) => sum + Math.min(times(secret, s), times(guess, s)), 0);
        const score = letters.score(secret, guess);
        expect(score).toEqual({ exact, misplaced: common - exact });
        expect(unpackScore(packScore(score))).toEqual(score);
      }),
      { numRuns: 2000 },
    );
  });

  test("no peg of the secret answers twice, and each pair is of one symbol", () => {
    fc.assert(
      fc.property(pairOfCodes, ([secret, guess]) => {
        const pairs = pairPegs(secret, guess);
        expect(new Set(pairs.map((pair) => pair.secretAt)).size).toBe(pairs.length);
        expect(pairs.every((pair) => secret[pair.secretAt] === guess[pair.guessAt])).toBe(true);
      }),
    );
  });

  test("exact-only feedback tells nothing else", () => {
    const game = gameFor(PRESETS["colors-exact"]);
    expect(game.score("rrgb", "brgw")).toEqual({ exact: 2 });
    expect(describeScore(PRESETS["colors-exact"], { exact: 2 })).toBe("2 colors are exactly right");
    expect(describeScore(PRESETS["colors-exact"], { exact: 1 })).toBe("1 color is exactly right");
  });

  test("a guess that cannot be the secret names the row that says so", () => {
    const rows = ["dddd", "aabb", "abcd", "abcc"].map((guess) => ({
      guess,
      score: letters.score("abcc", guess),
    }));
    expect(brokenClues(letters, rows)).toEqual([null, null, 1, null]);
  });
});

describe("reading a code", () => {
  test.each([
    "abcc",
    "ABCC",
    " a b c c ",
    "a,b,c,c",
    "A; B; C; C",
    "ab-cc",
    '"abcc"',
    "ａｂｃｃ",
    "\uFEFFabcc\t",
  ])("%j is abcc", (typed) => expect(letters.parse(typed)).toEqual({ ok: true, value: "abcc" }));

  test.each(["RRGB", "red red green blue", "Red, r, GREEN, b", "redredgreenblue"])("%j is rrgb", (typed) => {
    expect(colors.parse(typed)).toEqual({ ok: true, value: "rrgb" });
  });

  test.each([
    [letters, "", /empty/],
    [letters, "abc", /3 letters.*length is 4/],
    [letters, "abcde", /5 letters/],
    [letters, "abcz", /"Z" is not one of the letters\. Use A–F/],
    [letters, "ab\u001bc", /"\uFFFD"/],
    [letters, "a".repeat(201), /over 200 characters/],
    [colors, "red black green blue", /"black" is not one of the colors/],
    [bulls, "1123", /"1" is there twice/],
    [bulls, 1234, /as a string/],
  ])("bad input names its cause (%#)", (game, typed, cause) => {
    expect(game.parse(typed).error).toMatchObject({
      code: "invalid_guess",
      message: expect.stringMatching(cause),
    });
  });

  test("a leading zero is kept", () => expect(bulls.parse("0 1 2 3").value).toBe("0123"));
});

describe("drawing", () => {
  test("every code comes up about equally often", () => {
    const game = gameFor({ ...PRESETS.letters, symbols: "abc", length: 3, repeats: false });
    const random = seededRandom(1);
    const seen = new Map();
    for (let draw = 0; draw < 6000; draw++) {
      const code = game.draw(random);
      seen.set(code, (seen.get(code) ?? 0) + 1);
    }
    expect(seen.size).toBe(6);
    for (const times of seen.values()) expect(Math.abs(times - 1000)).toBeLessThan(120);
  });

  test("a scramble keeps the pattern of repeats, and reaches every code with that pattern", () => {
    const random = seededRandom(2);
    const codes = new Set(Array.from({ length: 12_000 }, () => letters.scrambler(random)("abcc")));
    expect([...codes].every((code) => new Set(code).size === 3)).toBe(true);
    expect(codes.size).toBe(720);
  });
});
