import { expect, test } from "vitest";
import { PRESETS, parseRules } from "../../../shared/games/rules.ts";

test.each(Object.entries(PRESETS))("%s reads the same by id and as an object", (id, rules) => {
  expect(parseRules(id).value).toEqual(rules);
  expect(parseRules(rules).value).toEqual(rules);
});

test("an id is read in any case and either spelling", () => {
  expect(parseRules(" Colours Exact").value).toBe(PRESETS["colors-exact"]);
});

test("custom rules get their defaults", () => {
  expect(parseRules({ kind: "code", symbols: "A, B, C, D, E, F", length: 4 }).value).toEqual(PRESETS.letters);
  expect(parseRules({ kind: "number", min: 1, max: 5 }).value).toEqual(PRESETS["number-easy"]);
});

test.each([
  ["chess", /no game "chess"/],
  ["constructor", /no game/],
  [null, /preset's id or a rules object/],
  [{ kind: "word" }, /kind/],
  [{ kind: "code", symbols: "a", length: 4 }, /2 to 10/],
  [{ kind: "code", symbols: "aAb", length: 4 }, /only once/],
  [{ kind: "code", symbols: "abc", length: 7 }, /3 to 6/],
  [{ kind: "code", symbols: "abc", length: 4, repeats: false }, /at least 4 symbols/],
  [
    { kind: "code", symbols: "abc", length: 4, maxGuesses: 0 },
    /^Allow from 1 to 200 guesses, or set no limit\.$/,
  ],
  [{ kind: "number", min: 5, max: 1 }, /not be above/],
  [{ kind: "number", min: 1, max: 2e9 }, /billion/],
])("%j is refused with its cause", (game, cause) => {
  expect(parseRules(game).error).toMatchObject({
    code: "invalid_rules",
    message: expect.stringMatching(cause),
  });
});
