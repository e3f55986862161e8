import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import * as library from "../../shared/index.ts";
import { launch } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

const { advise, describeScore, parseGuess, pickNumber, pickSecret, score, solveAll } = library;

/** A project that has the built package installed. */
function consumer(files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/pegrace"), "junction");
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return (...args) => launch(process.execPath, args, { cwd: folder });
}

test("the built package exports this list and no more", async () => {
  const script = `import * as all from "pegrace"; console.log(JSON.stringify([Object.keys(all), all.score("abcc", "acbc")]));`;
  const run = consumer({ "main.mjs": script })("main.mjs");
  expect(await run.exited).toBe(0);
  expect(JSON.parse(run.stdout)).toEqual([
    [
      ...["CharacterCounter", "PRESETS", "advise", "applyChanges", "countCharacters", "describeScore"],
      ...["parseGuess", "parseRules", "pickNumber", "pickSecret", "score", "solveAll"],
    ],
    { exact: 2, misplaced: 2 },
  ]);
});

test.each([
  ["nodenext", "nodenext"],
  ["bundler", "esnext"],
])("its declarations resolve under %s", async (moduleResolution, module) => {
  const compilerOptions = {
    moduleResolution,
    module,
    strict: true,
    noEmit: true,
    target: "es2022",
    types: [],
  };
  const source = `
    import { applyChanges, type ClientEvents, score, type Score, type ServerEvents, type View } from "pegrace";
    export const pins: Score = score("abcc", "acbc");
    export const follow = (view: View): ServerEvents["room:changes"] => (changes) => applyChanges(view, changes);
    // @ts-expect-error A row is a number, so the payloads' types were resolved too.
    export const payload: Parameters<ClientEvents["round:guess"]>[0] = { guess: "abcc", row: "1" };
    // @ts-expect-error There is no such preset.
    score("abcc", "acbc", "chess");`;
  const node = consumer({ "main.mts": source, "tsconfig.json": JSON.stringify({ compilerOptions }) });
  const run = node(resolve("node_modules/typescript/bin/tsc"));
  expect([await run.exited, run.stdout]).toEqual([0, ""]);
});

test("guesses are taken as typed, for a preset or for rules", () => {
  expect(score("red red green blue", "B R G W", "colors")).toEqual({ exact: 2, misplaced: 1 });
  expect(score(7, "12", { kind: "number", min: 1, max: 20 })).toEqual({ hint: "high" });
  expect(describeScore(score("rrgb", "brgw", "colors-exact"), "colors-exact")).toBe(
    "2 colors are exactly right",
  );
  expect(parseGuess("A, b, C, c")).toEqual({ ok: true, value: "abcc" });
  expect(parseGuess("0112", "bulls").error.code).toBe("invalid_guess");
  expect(parseGuess("abcc", "chess").error.code).toBe("invalid_rules");
});

test("a random pick reaches both ends, and tells good, high and low", () => {
  expect(new Set(Array.from({ length: 100 }, () => pickNumber(1, 2).value))).toEqual(new Set([1, 2]));
  const { value, isGood, isHigh, isLow } = pickNumber(1, 20, () => 6);
  expect(value).toBe(7);
  expect([isLow, isGood, isHigh].map((check) => [6, 7, 8].filter(check))).toEqual([[6], [7], [8]]);
  expect(pickSecret("letters", () => 5)).toBe("ffff");
});

test("the solver advises and totals", () => {
  const rows = [{ guess: "10", score: { hint: "high" } }];
  expect(advise(rows, "number-medium")).toMatchObject({ possible: 9, best: "5" });
  expect(advise([{ guess: "A B C C", score: { exact: 4, misplaced: 0 } }]).examples).toEqual(["abcc"]);
  expect(solveAll("knuth")).toMatchObject({ ok: true, total: 5801, worst: 5 });
});

test.each([
  [() => score("abcc", "abc"), /3 letters/],
  [() => score("abcc", "abcc", "chess"), /no game/],
  [() => pickNumber(5, 1), /must not be above/],
  [() => pickNumber(1, 5).isLow(Number.NaN), /must be a number/],
  [() => advise([{ guess: "abcc", score: { exact: 1 } }]), /exact, misplaced/],
  [() => advise(Array(201).fill({})), /at most 200/],
  [() => describeScore({ exact: 1 }, "number-easy"), /hint/],
  [() => solveAll("luck"), /knuth/],
])("a wrong argument throws with its cause (%#)", (call, cause) => expect(call).toThrow(cause));
