import { join } from "node:path";
import { expect, test } from "vitest";
import { SqliteJournal } from "../../server/journal/sqlite.ts";
import { gameFor } from "../../shared/games/game.ts";
import { review } from "../../shared/solver/review.ts";
import { codeOf, createRoom, http, member } from "../support/clients.ts";
import { intercepted } from "../support/journals.ts";
import { scratchFolder } from "../support/scratch.ts";
import { testServer } from "../support/server.ts";

function codesThatFit(rules, clues) {
  let codes = [""];
  for (let slot = 0; slot < rules.length; slot++)
    codes = codes.flatMap((start) => [...rules.symbols].map((symbol) => start + symbol));
  const { score } = gameFor(rules);
  const fits = (code, clue) => JSON.stringify(score(code, clue.guess)) === JSON.stringify(clue.score);
  return codes.filter((code) => clues.every((clue) => fits(code, clue)));
}

/** The one code that a player's clues leave, none of them spare. */
async function answerOf(player) {
  const { rules, you } = await player.view();
  const codes = codesThatFit(rules, you.given);
  expect(codes).toHaveLength(1);
  for (const place of you.given.keys())
    expect(codesThatFit(rules, you.given.toSpliced(place, 1)).length).toBeGreaterThan(1);
  return codes[0];
}

const otherThan = (code) => (code === "aabb" ? "ccdd" : "aabb");

async function puzzleRoom(mode, settings = {}, rest = {}) {
  const server = await testServer();
  return {
    ...(await createRoom(server, { mode, settings: { puzzle: "medium", ...settings }, ...rest })),
    server,
  };
}

test("racers get the same clues after the countdown, and three answers each", async () => {
  const { host, join, server, watcher } = await puzzleRoom("race", { countdownSeconds: 3 });
  const bo = await join("Bo");
  const socket = await bo.connect({ query: { room: bo.code, scope: "own" } });
  await host.must("round:start");
  expect((await bo.view()).you.given).toBeUndefined();
  server.clock.advance(3000);
  const secret = await answerOf(bo);
  await expect.poll(() => socket.view.you.given).toEqual((await host.view()).you.given);
  expect(JSON.stringify(await watcher.view())).not.toContain("given");
  expect(codeOf(await bo.send("round:hint"))).toBe("not_allowed");
  for (const row of [1, 2, 3]) expect(await bo.guess(otherThan(secret))).toMatchObject({ row });
  expect(codeOf(await bo.guess(secret))).toBe("no_guesses_left");
  await expect.poll(() => socket.view.players[1].status).toBe("out");
  expect(await host.guess(secret)).toMatchObject({ row: 1, solved: true });
  expect((await host.view()).you.rows).toHaveLength(1);
});

test("typed and prepared secrets get clues, a latecomer has them too, and a hint costs a place", async () => {
  const { host, join } = await puzzleRoom("class", {}, { secrets: ["fade"] });
  const sam = await join("Sam");
  await host.must("round:start", { secret: "abcc" });
  const late = await join("Late");
  await sam.must("round:hint");
  for (const student of [sam, late]) expect(await answerOf(student)).toBe("abcc");
  for (const [student, guess] of [
    [sam, "abcc"],
    [late, "aaaa"],
    [late, "abcc"],
  ])
    await student.guess(guess);
  const { boards } = (await host.get("/report.json")).report.rounds[0];
  expect(boards).toMatchObject([
    { rank: 2, hints: 1, given: (await sam.view()).you.given, rows: [{ possible: 1 }] },
    { rank: 1, hints: 0 },
  ]);
  await host.must("round:start");
  expect(await answerOf(sam)).toBe("fade");
});

test("homework gives each student clues of their own, for every code", async () => {
  const { host, joinMany } = await puzzleRoom("class", { pace: "own", rounds: 2 });
  const students = await joinMany(4);
  await host.must("round:start");
  const answers = [];
  for (const student of students) {
    for (const round of [1, 2]) {
      await student.must("round:ready", { round });
      answers.push(await answerOf(student));
      expect((await student.guess(answers.at(-1))).solved).toBe(true);
    }
  }
  expect(new Set(answers).size).toBeGreaterThan(2);
});

test("rivals' codes get clues, and a computer answers its own at once", async () => {
  const { host, join, server } = await puzzleRoom("race", { codemaker: "rivals" });
  const bo = await join("Bo");
  await host.must("computer:add", { level: "hard" });
  await host.must("round:set-secret", { secret: "abcc" });
  await bo.must("round:set-secret", { secret: "fade" });
  expect(await answerOf(bo)).toBe("abcc");
  for (const racer of [host, bo]) await racer.must("round:give-up");
  server.clock.advance(1000);
  await expect.poll(async () => (await host.view()).phase).toBe("results");
  expect((await host.must("player:board", { playerId: 3 })).board.rows).toMatchObject([{ guess: "fade" }]);
});

test("a round whose clues were never saved is dealt after a restart, with all of its time", async () => {
  const file = join(scratchFolder(), "pegrace.db");
  const journal = new SqliteJournal(file);
  const append = async (...write) => {
    if (write[2].some(({ type }) => type === "dealt")) throw new Error("The power went.");
    return journal.append(...write);
  };
  const first = await testServer({ journal: intercepted(journal, { append }) });
  const room = await createRoom(first, { mode: "race", settings: { puzzle: "easy", timeLimitSeconds: 60 } });
  await room.host.must("round:start");
  await first.close();
  first.clock.advance(600_000);
  const host = member(await testServer({ file, clock: first.clock }), room.code, room.host);
  await expect.poll(() => host.view()).toMatchObject({ phase: "playing", remainingMs: 60_000 });
  expect((await host.guess(await answerOf(host))).solved).toBe(true);
});

test("a board with no puzzle of the level gives the nearest, and says which", async () => {
  const game = { kind: "code", symbols: "ab", length: 3 };
  const { host } = await puzzleRoom("race", { puzzle: "hard" }, { game });
  await host.must("round:start");
  expect((await host.view()).puzzleLevel).toMatch(/easy|medium/);
  expect((await host.guess(await answerOf(host))).solved).toBe(true);
});

test.each([
  ["number-easy", {}, "puzzle.needs_codes"],
  [{ kind: "code", symbols: "0123456789", length: 6 }, {}, "puzzle.too_many_codes"],
  ["letters", { hardMode: true }, "setup.hard_puzzle"],
])("there is no puzzle on %j with %j", async (game, settings, reason) => {
  const body = { mode: "race", game, settings: { puzzle: "easy", ...settings } };
  expect(await http(await testServer(), "rooms", { body })).toMatchObject({ status: 400, error: { reason } });
});

test.each([{ puzzle: "easy" }, { puzzle: null }, { puzzle: null, hardMode: true }])(
  "with %j, a board's skill in the report is the one in the player's own review",
  async (settings) => {
    const { host, joinMany } = await puzzleRoom("class", { ...settings, scramble: true });
    const students = await joinMany(3);
    await host.must("round:start");
    for (const [place, student] of students.entries())
      for (const guess of ["aabb", "ccdd", "abcd"].slice(0, 2 * place)) await student.guess(guess);
    await host.must("round:end");
    const reviews = [];
    for (const student of students) {
      const { rules, secret, you } = await student.view();
      reviews.push(review(rules, secret, you.rows, { hardMode: settings.hardMode, given: you.given }));
    }
    const { report } = await host.get("/report.json");
    expect(report.ungraded).toBe(0);
    expect(report.rounds[0].boards).toMatchObject(
      reviews.map(({ skill, rows }) => ({ skill, rows: rows.map(({ contradicts }) => ({ contradicts })) })),
    );
    expect(reviews.map(({ skill }) => skill === null)).toEqual([true, false, false]);
  },
);
