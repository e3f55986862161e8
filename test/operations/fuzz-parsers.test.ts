/** No input makes a parser throw; a refusal is short; and what is accepted is in a form that parses to itself. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseName, tidyName } from "../../server/game/names.ts";
import { gameFor } from "../../shared/games/game.ts";
import { PRESET_IDS, PRESETS, parseRules } from "../../shared/games/rules.ts";
import { readSecretFile, readSecretList } from "../../shared/games/secret-list.ts";
import { MAX_NAME_LENGTH } from "../../shared/protocol/names.ts";
import { parseRoomCode } from "../../shared/protocol/room-code.ts";

const PIECES = [
  ...'abcdrgBCDF0123 ,;-.\n\t"#',
  "abcd",
  "red ",
  "1e3",
  "\u200B",
  "\u0301",
  "\uD800",
  "ａ",
  "İ",
  "__proto__",
  "constructor",
  "Secret",
];
const text = fc.oneof(
  { arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 }), weight: 4 },
  fc.string({ unit: "binary", maxLength: 300, size: "max" }),
);
const game = fc.constantFrom(...PRESET_IDS).map((id) => gameFor(PRESETS[id]));

/** Runs `parse` on each input and `check` on each success. Both outcomes must come up. */
function fuzz(inputs, parse, check) {
  const outcomes = new Set();
  const property = fc.property(fc.tuple(...inputs), (given) => {
    const parsed = parse(...given);
    outcomes.add(parsed.ok);
    if (parsed.ok) check(parsed, ...given);
    else expect(parsed.error.message).toMatch(/^[^\p{Cc}]{5,400}$/u);
  });
  fc.assert(property, { numRuns: 3000 });
  expect(outcomes.size).toBe(2);
}

test("rules", () => {
  const field = (likely) => fc.oneof({ arbitrary: likely, weight: 6 }, fc.anything());
  const small = field(fc.integer({ min: -1, max: 8 }));
  const fields = {
    kind: field(fc.constantFrom("code", "number")),
    symbols: field(text),
    length: small,
    min: small,
    max: small,
    maxGuesses: small,
  };
  fuzz([fc.oneof(fc.record(fields), fc.anything(), text)], parseRules, ({ value }) => {
    expect(parseRules(value)).toEqual({ ok: true, value });
    expect(gameFor(value).parse(gameFor(value).draw(() => 0)).ok).toBe(true);
  });
});

test("codes and numbers", () => {
  fuzz(
    [game, fc.oneof(text, fc.double(), fc.integer({ min: -5, max: 9999 }))],
    (each, typed) => each.parse(typed),
    ({ value }, each) => {
      expect(each.parse(value)).toEqual({ ok: true, value });
      expect(each.isSolved(each.score(value, value))).toBe(true);
    },
  );
});

test("lists of secrets, as text and as bytes", () => {
  const lines = fc
    .array(fc.oneof(text, fc.constantFrom("abcd", "3", "Round,Secret")), { maxLength: 4 })
    .map((all) => all.join("\n"));
  const read = (each, list) =>
    typeof list === "string" ? readSecretList(each, list) : readSecretFile(each, list);
  fuzz([game, fc.oneof(lines, fc.uint8Array())], read, ({ secrets }, each) => {
    expect(readSecretList(each, secrets.join("\n")).secrets).toEqual(secrets);
  });
});

test("names", () => {
  const parse = (typed) => parseName({ seats: [] }, typed);
  fuzz([text], parse, ({ value }) => {
    expect(value).not.toMatch(/[\p{Cc}\p{Cs}]|^\s|\s$/u);
    expect([...value].length).toBeLessThanOrEqual(MAX_NAME_LENGTH);
    expect(parse(value)).toEqual({ ok: true, value });
  });
});

test("a name of 60,000 accents is cut short before the slow work of normalising it", () => {
  const name = `a${"\u0301".repeat(30_000)}${"\u0316".repeat(30_000)}`;
  expect(tidyName(name).length).toBeLessThan(2000);
  expect(parseName({ seats: [] }, name).error.code).toBe("invalid_name");
});

test("room codes", () => {
  const near = fc.string({ unit: fc.constantFrom(..."bcDFｇß -"), minLength: 5, maxLength: 9 });
  const parse = (typed) => {
    const value = parseRoomCode(typed);
    return value === null ? { ok: false, error: { message: "Not a code." } } : { ok: true, value };
  };
  fuzz([fc.oneof(text, near)], parse, ({ value }) => expect(value).toMatch(/^[B-DF-HJ-NP-TV-XZ]{6}$/));
});
