import { expect, test } from "vitest";
import { startCli } from "../support/cli.ts";
import { createRoom } from "../support/clients.ts";
import { createClass } from "../support/rosters.ts";
import { testServer } from "../support/server.ts";

test("two students share a puzzle by their cards, and are shown its clues", async () => {
  const server = await testServer();
  const list = await createClass(server);
  const room = await list.lesson({ puzzle: "easy" });
  await room.host.must("round:start", { secret: "abcc" });
  const cards = list.cards.slice(0, 2).flatMap((card) => ["--card", card]);
  const pair = startCli(["join", `${server.url}${room.code}`, ...cards]);
  pair.child.stdin.end("abcc\n");
  expect(await pair.exited).toBe(0);
  expect(pair.stdout).toMatch(/You are Ada & Bo.*Clue 1: .*Only one code fits.* 1\. A B C C {2}4 exact/s);
  expect(pair.stdout.match(/^Clue/gm)).toHaveLength((await room.host.view()).given.length);
  expect(await list.tallies()).toEqual({ Ada: ["1/1"], Bo: ["1/1"], Cy: [null] });
});

test("a racer sets a code for a rival, and cracks theirs", async () => {
  const server = await testServer();
  const { host, code } = await createRoom(server, {
    mode: "race",
    name: "Bo",
    settings: { codemaker: "rivals" },
  });
  await host.must("round:set-secret", { secret: "fade" });
  const ada = startCli(["join", `${server.url}${code}`, "--name", "Ada"]);
  ada.child.stdin.end("/code zzzz\n/code A B C C\nfade\n");
  expect(await ada.exited).toBe(0);
  expect(ada.stdout).toMatch(/Type \/code.*Bo set your code.*The secret was F A D E/s);
  expect(ada.stderr).toMatch(/"Z" is not one of the letters/i);
  expect((await host.view()).secret).toBe("abcc");
});
