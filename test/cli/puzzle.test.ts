import { expect, test } from "vitest";
import { PRESETS } from "../../shared/games/rules.ts";
import { blankNotes, strike } from "../../shared/solver/deduction/notes.ts";
import { runCli } from "../support/cli.ts";
import { codesFitting } from "../support/plain-deduction.ts";

test("the JSON holds puzzles whose steps end at the secret", async () => {
  const { code, stdout, stderr } = await runCli(
    "puzzle --game colors --level medium --count 3 --json".split(" "),
  );
  expect([code, stderr]).toEqual([0, ""]);
  const puzzles = JSON.parse(stdout);
  expect(puzzles).toHaveLength(3);
  for (const { secret, level, given, steps } of puzzles) {
    expect(level).toBe("medium");
    expect(codesFitting(PRESETS.colors, given)).toEqual([secret]);
    expect(Object.keys(steps[0])).toEqual(["rows", "rulesOut", "text"]);
    const struck = steps.flatMap((step) => step.rulesOut);
    expect(strike(blankNotes(PRESETS.colors), struck).join("")).toBe(secret);
  }
});

test("the answers are printed after all the puzzles", async () => {
  const { stdout } = await runCli(["puzzle", "--count", "2"]);
  expect(stdout).toMatch(
    /Puzzle 1 \(easy\)\n 1\. [A-F ]+ \d exact.*Puzzle 2.*Answer 1: [A-F ]{7}\n {2}- .*Answer 2/s,
  );
});

test("a board without the level says so, and gives the nearest", async () => {
  const { code, stdout, stderr } = await runCli(
    "puzzle --symbols ab --length 3 --level hard --json".split(" "),
  );
  expect([code, JSON.parse(stdout)[0].level]).toEqual([0, "medium"]);
  expect(stderr).toBe("No hard puzzle turned up on this board. The nearest is medium.\n");
});

test.each([
  ["--game number-easy", "a game of codes"],
  ["--symbols 0123456789 --length 6", "too large"],
  ["--count 0", "from 1 to 1000"],
  ["--count 2.5", "from 1 to 1000"],
  ["--level expert", "easy, medium, hard"],
])("%s is refused", async (flags, cause) => {
  const { code, stdout, stderr } = await runCli(["puzzle", ...flags.split(" ")]);
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(cause);
});
