import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const CLI = fileURLToPath(new URL("../../dist/server/cli.js", import.meta.url));

function solve(line: string) {
  const args = [CLI, "solve", ...line.split(" ").filter(Boolean)];
  return spawnSync(process.execPath, args, { encoding: "utf8", timeout: 60_000 });
}

test.each([
  ["--strategy knuth", { total: 5801, worst: 5 }],
  ["--strategy optimal --symbols abcde --length 4", { total: 2463, worst: 5 }],
  ["--strategy optimal --game colors --opener RRBB", { total: 2486, worst: 5 }],
  ["--strategy knuth --symbols 0123456789 --no-repeats", { total: 27139, worst: 7 }],
  ["--strategy halving --game number-difficult", { total: 8987, worst: 10 }],
])("--all --json %s prints %o and nothing else", (line, result) => {
  const { status, stdout } = solve(`--all --json ${line}`);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual(result);
});

test("without --json the totals are in words", () => {
  expect(solve("--all --strategy knuth").stdout).toBe(
    "knuth, opening with aabb, against 1,296 secrets\nTotal: 5,801 guesses (4.4761 on average)\nWorst: 5 guesses\n",
  );
});

test("a secret gets the solver's own game", () => {
  const { status, stdout } = solve("BFBE");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^1\. aabc {2}1 exact, 0 out of place \(\d+ still possible\)\n/);
  expect(stdout).toMatch(/bfbe {2}4 exact, 0 out of place\nCracked in \d guesses\.\n$/);
  expect(JSON.parse(solve("3 --game number-easy --json").stdout)).toEqual({
    rows: [{ guess: "3", score: { hint: "correct" }, possible: 1 }],
  });
});

test("--help shows an example", () => {
  expect(solve("--help").stdout).toContain("$ pegrace solve --all --strategy knuth");
});

test.each([
  ["", "Give a secret to crack, or --all."],
  ["abcd --all", "not both"],
  ["abcd --strategy knuth", "go with --all"],
  ["abcz", '"Z" is not one of the letters'],
  ["--all", "Choose a --strategy"],
  ["--all --strategy psychic", "first-consistent"],
  ["--all --strategy optimal --game super", "too large for the optimal strategy"],
  ["--all --strategy knuth --game chess", 'There is no game "chess"'],
  ["--all --strategy knuth --game bulls --length 5", "cannot be used with"],
  ["--all --strategy knuth --length four", "from 3 to 6 pegs"],
  ["--all --strategy knuth --opener abc", "the code's length is 4"],
])('"%s" fails with a reason', (line, reason) => {
  const { status, stdout, stderr } = solve(line);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain(reason);
});
