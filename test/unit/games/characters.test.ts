import fc from "fast-check";
import { expect, test } from "vitest";
import { CharacterCounter, countCharacters } from "../../../shared/games/characters.ts";

test.each([
  ["", 0, 0, 0, 0],
  ["Hello, World 42!\n", 17, 10, 2, 5],
  ["@AZ[`az{/09:", 12, 4, 2, 6],
  ["é٣Ａ", 3, 0, 0, 3],
  ["e\u0301", 2, 1, 0, 1],
  ["😀👍🏽", 3, 0, 0, 3],
  ["\ud83d", 1, 0, 0, 1],
])("%j has %i characters", (text, total, letters, digits, other) => {
  expect(countCharacters(text)).toEqual({ total, letters, digits, other, each: [] });
});

test("characters are counted in the order asked, and case matters", () => {
  expect(countCharacters("Banana 😀", "naB😀bn").each).toEqual([2, 3, 1, 1, 0, 2]);
  expect(countCharacters("Banana 😀", ["😀", " ", "😁"]).each).toEqual([1, 1, 0]);
});

test.each(["", "ab"])("%j in a list is refused, since it is not one character", (item) => {
  expect(() => countCharacters("abab", [item])).toThrow(/not one character/);
});

test("frequencies come most frequent first, with no halves of pairs", () => {
  const counter = new CharacterCounter();
  for (const chunk of ["b\ud83d", "", "\ude00a😀"]) counter.add(chunk);
  expect(counter.frequencies()).toEqual([
    { character: "😀", count: 2 },
    { character: "a", count: 1 },
    { character: "b", count: 1 },
  ]);
});

test("the answer is the same wherever the chunks break", () => {
  const chunk = fc.string({ unit: fc.constantFrom("a", "Z", "7", "é", "\ud83d", "\ude00", "\udbff") });
  fc.assert(
    fc.property(fc.array(chunk), (chunks) => {
      const counter = new CharacterCounter();
      for (const text of chunks) counter.add(text);
      const points = [...chunks.join("")];
      const asked = [...new Set(points)];
      expect(counter.counts(asked)).toMatchObject({
        total: points.length,
        letters: points.filter((point) => /[a-z]/i.test(point)).length,
        each: asked.map((one) => points.filter((point) => point === one).length),
      });
    }),
  );
});
