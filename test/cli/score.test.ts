import { expect, test } from "vitest";
import { fileWith, runCli, startCli } from "../support/cli.ts";

test.each([
  [["bfbe", "bccf"], "1 exact, 1 out of place"],
  [["A B C C", "c,a,b,b"], "0 exact, 3 out of place"],
  [["--game", "colors-exact", "red red green blue", "brgw"], "2 colors are exactly right"],
  [["--game", "bulls", "0123", "0132"], "2 exact, 2 out of place"],
  [["--game", "number-medium", "7", "12"], "too high"],
])("score %j prints only the score", async (args, printed) => {
  expect(await runCli(["score", ...args])).toEqual({ code: 0, stdout: `${printed}\n`, stderr: "" });
});

test("a missing sequence is asked for until it is valid", async () => {
  const { code, stdout, stderr } = await runCli(["score"], "abc\n\nabcc\r\nabcz\nacbc");
  expect([code, stdout]).toEqual([0, "2 exact, 2 out of place\n"]);
  expect(stderr).toMatch(/Secret:.*3 letters.*empty.*Guess:.*"Z" is not/s);
});

test("it ends with its answer, though the input stays open", async () => {
  const run = startCli(["score", "abcc"]);
  run.type("cccc");
  expect([await run.exited, run.stdout]).toEqual([0, "2 exact, 0 out of place\n"]);
});

test("the secret can come from a file", async () => {
  const file = fileWith("Secrets\nbfbe\nabcc\n");
  const given = await runCli(["score", "--secret-file", file, "bccf"]);
  expect(given.stdout).toBe("1 exact, 1 out of place\n");
  expect(given.stderr).toMatch(/Read 2 secrets.*the first/s);
  expect((await runCli(["score", "--secret-file", file], "bccf\n")).stdout).toBe(given.stdout);
});

test.each([
  [["abcz", "abcc"], /^The secret: "Z" is not/],
  [["abcc", "abc"], /^The guess: .*3 letters/],
  [["abcc", ""], /^The guess: .*empty/],
  [["abcc"], /ended before a valid guess/],
  [["--game", "chess"], /no game "chess"/],
  [["--secret-file", "any.txt", "abcc", "abcc"], /only the guess/],
  [["a", "b", "c"], /too many arguments.*--help/s],
])("score %j fails with its cause", async (args, cause) => {
  expect(await runCli(["score", ...args])).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(cause),
  });
});

test.each(["play", "score", "count", "join", "serve", "solve", "backup"])(
  "%s --help has an example",
  async (name) => {
    const { code, stdout } = await runCli([name, "--help"]);
    expect(code).toBe(0);
    expect(stdout).toMatch(new RegExp(`Examples?:.*pegrace ${name} `, "s"));
  },
);
