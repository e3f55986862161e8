import { describe, expect, test } from "vitest";
import { fileWith, PYTHON, runCli, startCli, startInTerminal } from "../support/cli.ts";
import { scratchFolder } from "../support/scratch.ts";

const against = (secrets, game = "letters") => ["play", "--game", game, "--secret-file", fileWith(secrets)];

test("it states the rules, answers each guess, and shows its choice", async () => {
  const { code, stdout, stderr } = await runCli(against("bfbe"), "bccf\nB F B E\n");
  expect(code).toBe(0);
  expect(stdout).toMatch(/^4 letters from A–F, repeats allowed.\nYou have 10 guesses./);
  expect(stdout.split("\n").slice(-5)).toEqual([
    " 1. B C C F  1 exact, 1 out of place",
    " 2. B F B E  4 exact, 0 out of place",
    "You cracked it in 2 guesses.",
    "The computer's choice was B F B E.",
    "",
  ]);
  expect(stderr).toMatch(/^Read 1 secret\./);
});

test("exact-only colours are answered in words", async () => {
  const { stdout } = await runCli(
    [...against("rrgb", "colors-exact"), "--guesses", "1"],
    "blue red green white",
  );
  expect(stdout).toMatch(/2 colors are exactly right\nNo guesses left.\n.* was red red green blue.\n$/);
});

test("bad input uses no turn, and a last guess that is right is a win", async () => {
  const input = `\nabc\n0\n2.5\n21\n${"9".repeat(300)}\n12\n3\n7\n`;
  const { code, stdout, stderr } = await runCli([...against("7", "number-medium"), "--guesses", "3"], input);
  expect(code).toBe(0);
  expect(stdout).toContain(
    " 1. 12  too high\n 2. 3  too low\n 3. 7  correct\nYou cracked it in 3 guesses.\nThe",
  );
  expect(stderr).toMatch(/empty.*not a number.*out of range.*not a whole.*out of range.*over 200/s);
});

test.each([
  ["1", "1 to 5"],
  ["2", "1 to 20"],
  ["difficult", "1 to 1,000"],
])("the menu asks again after bad input, and level %s is %s", async (level, range) => {
  const { code, stdout, stderr } = await runCli(["play"], `7\n\n6\n4\n${level}\n`);
  expect(code).toBe(0);
  expect(stderr).toMatch(/"7" is not on the menu.*empty.*1 easy.*2 medium.*3 difficult.*"4" is not/s);
  expect(stdout).toContain(`A whole number from ${range}.`);
});

test("with no file, the secret that it shows is the one that it scored", async () => {
  const { stdout } = await runCli(["play", "--game", "number-easy"], "1\n2\n3\n4\n5\n");
  expect(stdout).toMatch(
    /(\d) {2}correct\nYou cracked it in \1 guess(es)?.\nThe computer's choice was \1.\n$/,
  );
});

test("a file's secrets are played in order, and one that was not begun stays secret", async () => {
  const { stdout } = await runCli(against("abcc\nfade\ndeaf"), "abcc\nfade\n");
  expect(stdout).toMatch(/Round 1 of 3.*was A B C C.*Round 2 of 3.*was F A D E.\nRound 3 of 3\n$/s);
});

test("no line of a long pipe is lost", async () => {
  const { stdout, stderr } = await runCli(against("abcc"), `${"z\n".repeat(5000)}abcc\n`);
  expect(stderr.match(/"Z" is not/g)).toHaveLength(5000);
  expect(stdout).toContain("You cracked it in 1 guess.");
});

test.each([
  [() => ["play", "--secret-file", "missing.txt"], /^Cannot read missing.txt: there is no such file/],
  [() => ["play", "--secret-file", scratchFolder()], /it is a folder/],
  [() => against("abcc\nabcz"), /Line 2, "abcz"/],
  [() => against("abcc\n".repeat(20_000)), /50 kB/],
  [() => ["play", "--game", "chess"], /no game "chess"/],
  [() => ["play", "--guesses", "0"], /from 1 to 200/],
  [() => ["play"], /before a game was chosen/],
])("a game that cannot begin names the cause (%#)", async (args, cause) => {
  expect(await runCli(args())).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(cause) });
});

test("a line with no end is refused, not held", async () => {
  const { code, stderr } = await runCli(against("abcc"), "a".repeat(1_000_000));
  expect([code, stderr]).toEqual([1, expect.stringContaining("over 100 kB")]);
});

test("an interrupt shows the secret and exits with 130", async () => {
  const run = startCli(against("abcc"));
  await run.printed(/Guess 1 of 10/);
  expect(await run.stop("SIGINT")).toBe(130);
  expect(run.stdout).toMatch(/choice was A B C C.\n$/);
});

test("a closed pipe ends it quietly", async () => {
  const run = startCli(against("abcc"));
  await run.printed(/Guess 1 of 10/);
  run.child.stdout.destroy();
  run.type("aaaa");
  expect(await run.exited).toBe(0);
  expect(run.stderr).not.toMatch(/EPIPE/);
});

describe.runIf(PYTHON)("in a terminal", () => {
  test.each([
    ["Ctrl+C", "\x03", 130],
    ["Ctrl+D", "\x04", 0],
  ])("%s shows the secret on a line of its own", async (_name, key, code) => {
    const run = startInTerminal(against("abcc"));
    await run.printed(/Guess 1 of 10/);
    run.child.stdin.write(key);
    expect(await run.exited).toBe(code);
    expect(run.stdout).toMatch(/\nThe computer's choice was A B C C/);
  });

  test.each([
    [{}, true],
    [{ NO_COLOR: "1" }, false],
  ])("with %j, colour is %s", async (env, inColor) => {
    const run = startInTerminal(against("abcc"), env);
    await run.printed(/Guess 1 of 10/);
    run.type("zzzz", "abcc");
    expect(await run.exited).toBe(0);
    expect(run.stdout.split("\x1b").some((part) => /^\[\d+m/.test(part))).toBe(inColor);
  });
});
