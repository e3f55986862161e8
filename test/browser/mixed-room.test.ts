import { expect } from "vitest";
import { browserTest, joinInBrowser } from "../support/browser.ts";
import { startCli } from "../support/cli.ts";
import { createRoom } from "../support/clients.ts";
import { testServer } from "../support/server.ts";
import { launchStarter, STARTER_LANGUAGES } from "../support/starters.ts";

browserTest(
  "a terminal player and the starter programs finish a round in the same room as a browser",
  async () => {
    const server = await testServer();
    const room = await createRoom(server, { mode: "class" });
    const link = server.url + room.code;
    const sam = await joinInBrowser(server, room.code, "Sam");
    const terminal = startCli(["join", link, "--name", "Ada"]);
    for (const language of STARTER_LANGUAGES) await launchStarter(language, link, language);
    for (const name of ["Ada", ...STARTER_LANGUAGES]) await sam.sees(name);

    await room.host.must("round:start", { secret: "abcc" });
    await terminal.printed(/Round 1/);
    terminal.type("a d e f", "ABCC");
    // The programs guess at random and in their own time, so they may finish before Ada or after.
    await expect
      .poll(async () => (await sam.texts(".lane:not(.playing) .who")).sort())
      .toEqual(["Ada", ...STARTER_LANGUAGES].sort());
    expect(await sam.texts(".lane.solved")).toContainEqual(expect.stringMatching(/^Ada.*Cracked it in 2/));
    await sam.guess("abcc");
    await sam.sees("Standings");

    const { endReason, players } = await room.watcher.view();
    expect(endReason).toBe("all-done");
    expect(players.filter(({ rows }) => rows.length > 0)).toHaveLength(2 + STARTER_LANGUAGES.length);
  },
);
