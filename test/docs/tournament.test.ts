import { expect, test } from "vitest";
import { createRoom, http, roomAt } from "../support/clients.ts";
import { scratchFolder } from "../support/scratch.ts";
import { testServer } from "../support/server.ts";
import { launchStarter, STARTER_LANGUAGES } from "../support/starters.ts";

const SMALL = { kind: "code", symbols: "abc", length: 3 };
const CHOICE = {
  java: "return anyThatFits(rules, rows);",
  python: "return any_that_fits(rules, rows)",
  typescript: "return anyThatFits(rules, rows);",
};
/** What a student might put in the place of the starter's own choice. */
const choosing = (language, code) => ({ edits: [[CHOICE[language], code]] });
const progressOf = async (host) => (await host.view()).players.map(({ progress }) => progress);
const ownPace = (server, game, settings) =>
  createRoom(server, { mode: "class", game, settings: { pace: "own", ...settings } });

test("30 starters, one of which crashes and is run again, finish 50 rounds after one start", async () => {
  // The real clock, so that a fast program's allowance of requests comes back.
  const server = await testServer({ now: Date.now });
  const { host, code } = await ownPace(server, { kind: "number", min: 1, max: 3 }, { rounds: 50 });
  const link = `${server.url}${code}`;
  // One folder for all, as when an instructor runs what was handed in.
  const cwd = scratchFolder();
  const lightest = STARTER_LANGUAGES.includes("python") ? "python" : "typescript";
  const starters = [];
  for (let place = 1; place < 30; place++) {
    starters.push(
      await launchStarter(STARTER_LANGUAGES[place - 1] ?? lightest, link, `Bot ${place}`, { cwd }),
    );
  }
  const turn = "await takeTurn(room, token, view);";
  const bug = `if (round === 25) { await takeTurn(room, token, view); throw new Error("A bug"); } ${turn}`;
  const crashing = await launchStarter("typescript", link, "Bot 30", { cwd, edits: [[turn, bug]] });
  for (const starter of [...starters, crashing]) await starter.printed(/Joined/);

  await host.must("round:start");
  expect(await crashing.exited).toBe(1);
  expect(crashing.stdout).toMatch(/Round 25, guess 1: .*\n$/);
  starters.push(await launchStarter("typescript", link, "Bot 30", { cwd }));
  for (const starter of starters) {
    await expect.poll(() => starter.stdout, { timeout: 240_000 }).toMatch(/The match is over/);
  }
  expect(await progressOf(host)).toMatchObject(Array(30).fill({ finished: 50, solved: 50 }));
  expect(starters.map(({ stderr }) => stderr).join("")).toBe("");
}, 300_000);

test.each(STARTER_LANGUAGES)(
  "in hard mode, the %s starter replaces a student's guess that breaks a clue",
  async (language) => {
    const server = await testServer();
    const { host, code } = await ownPace(server, "colors-exact", {
      hardMode: true,
      scramble: false,
      rounds: 1,
    });
    const stubborn = choosing(language, 'return "rrrr";');
    const starter = await launchStarter(language, `${server.url}${code}`, "Bot", stubborn);
    await host.must("round:start", { secret: "bgwr" });
    await starter.printed(/The match is over/);
    expect(await progressOf(host)).toMatchObject([{ solved: 1 }]);
    expect(starter.stdout).toMatch(/guess 1: rrrr/);
    expect(starter.stderr).toMatch(/Playing a guess that fits instead/);
  },
);

test.each(STARTER_LANGUAGES)("the %s starter answers puzzles from their given rows", async (language) => {
  const server = await testServer();
  const { host, code } = await ownPace(server, "letters", { puzzle: "easy", rounds: 3 });
  const starter = await launchStarter(language, `${server.url}${code}`, "Bot");
  await host.must("round:start");
  await starter.printed(/The match is over/);
  expect(await progressOf(host)).toMatchObject([{ solved: 3 }]);
  expect(starter.stdout).not.toMatch(/guess 2/);
});

test.each(STARTER_LANGUAGES)("the %s starter takes its card's seat from any folder", async (language) => {
  const server = await testServer();
  const roster = await http(server, "rosters", { body: { title: "CS 1", students: ["Ada", "Bo"] } });
  const body = { mode: "class", roster: roster.code, game: SMALL, settings: { pace: "own", rounds: 2 } };
  const { host, code } = roomAt(server, await http(server, "rooms", { body, token: roster.token }));
  const link = `${server.url}${code}`;
  const cards = roster.students.flatMap(({ card }) => ["--card", card]);
  const first = await launchStarter(language, link, cards);
  await first.printed(/Joined/);
  await first.stop();
  await host.must("round:start");
  await (await launchStarter(language, link, cards)).printed(/The match is over/);
  expect(await progressOf(host)).toMatchObject([{ solved: 2 }]);
});
