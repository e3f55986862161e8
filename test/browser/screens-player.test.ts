import { expect } from "vitest";
import { browserTest, joinInBrowser, SIZES, visit } from "../support/browser.ts";
import { createRoom, roomAt } from "../support/clients.ts";
import { inspect } from "../support/inspect.ts";
import { drawsAaaa } from "../support/random.ts";
import { testServer } from "../support/server.ts";

const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff Snr";
const LARGEST = { kind: "code", symbols: "abcdefghij", length: 6, maxGuesses: 12 };

async function inspectBothSizes(user, name) {
  await inspect(user, `${name}-phone`);
  await user.page.setViewportSize(SIZES.laptop);
  await inspect(user, `${name}-laptop`);
  await user.page.setViewportSize(SIZES.phone);
}

browserTest("the screens before a game are accessible and fit", async () => {
  const server = await testServer();
  const user = await visit(server);
  await user.sees("Today's code");
  await inspectBothSizes(user, "home");
  await user.fill("Room code", "bbb bbb");
  await user.press("Join");
  await user.sees("There is no room with that code");
  await inspect(user, "home-error");

  await user.follow("Practise");
  await user.sees("Computer rival");
  await inspect(user, "practise");
  await user.press("More games");
  await user.field("Custom").check();
  await user.page.getByText("Settings").click();
  await inspectBothSizes(user, "set-up");

  await user.page.goto("./BBBBBB");
  await user.sees("This room is not here");
  await inspect(user, "room-gone");

  await user.page.goto("./toolbox");
  await user.fill("Paste some text", "The quick brown fox, 2 dogs.");
  await user.fill("Characters to count", "oq");
  await user.fill("Guess played", "aabb");
  await user.choose("Exact", "2");
  await user.press("Add row");
  await user.sees("114 codes still possible");
  await inspectBothSizes(user, "toolbox");
});

browserTest("the screens of a race are accessible and fit", async () => {
  const server = await testServer({ random: drawsAaaa });
  const ann = await visit(server, "new/race");
  await ann.fill("Your name", "Teal Otter");
  await ann.press("Create the room");
  await ann.sees("Nobody can join?");
  await inspectBothSizes(ann, "race-lobby");
  const seat = await ann.seat();
  const room = roomAt(server, seat);

  const bo = await visit(server, room.code);
  await bo.sees("Race Teal Otter");
  await inspect(bo, "join");
  await bo.join("Brave Lynx");
  await inspect(bo, "race-lobby-guest");
  await ann.sees("Against");
  await inspect(ann, "race-lobby-host");
  await ann.press("Start the race");
  await bo.sees("Fastest to crack it wins");
  await inspect(bo, "countdown");
  server.clock.advance(3000);
  await room.host.view();

  server.clock.advance(42_000);
  for (const guess of ["aabc", "ddef", "dbfe"]) await bo.guess(guess);
  for (const guess of ["abcd", "bbef", "eeff", "aacc"]) await ann.guess(guess);
  await bo.press("Cross out");
  await bo.press("D");
  await bo.press("Done crossing out");
  await bo.type("af");
  await inspectBothSizes(bo, "race-play");
  await bo.page.setViewportSize({ width: 640, height: 360 });
  await inspect(bo, "race-play-landscape");
  await bo.page.setViewportSize(SIZES.phone);
  await bo.press("Menu");
  await inspect(bo, "menu");
  await bo.press("Close");

  await ann.guess("aaaa");
  await bo.sees("Finish it, unranked");
  await inspect(bo, "race-lost");
  await bo.press("Finish it, unranked");
  await inspect(bo, "race-finishing");
  await ann.sees("Skill");
  await inspectBothSizes(ann, "race-won");
  await ann.everyRow();
  await ann.page.locator(".review summary").nth(2).click();
  await inspect(ann, "review-row");
  await ann.press("Share");
  await inspect(ann, "share");
  await ann.press("Close");

  await ann.press("Set the secret");
  await ann.setSecret("bfbe");
  await ann.press("Start the round");
  await bo.sees("Round 2 of 3");
  server.clock.advance(3000);
  await room.host.view();
  await bo.guess("bccf");
  await ann.sees("You set the secret");
  await inspect(ann, "codemaker");
  await bo.guess("bfba");
  await ann.page.locator(".full-board .row").nth(1).waitFor();
  expect((await ann.page.locator(".full-board .row").last().boundingBox()).height).toBeLessThan(50);

  await server.close();
  await bo.type("abcd");
  await bo.press("Guess");
  await bo.sees("Connection lost");
  await inspect(bo, "offline");
});

browserTest(
  "a class's phones are accessible and fit, on the largest board and with awkward names",
  async () => {
    const server = await testServer();
    const room = await createRoom(server, {
      mode: "class",
      game: LARGEST,
      settings: { timeLimitSeconds: 300 },
    });
    const others = [
      await room.join("مريم عبد الرحمن"),
      await room.join("李明"),
      ...(await room.joinMany(27)),
    ];
    const sam = await joinInBrowser(server, room.code, LONG_NAME);
    await inspect(sam, "class-lobby");
    await room.host.must("round:start", { secret: "jabbig" });
    for (const other of others) await other.guess("abcdef");
    await others[0].guess("jabbig");
    for (const guess of ["aabbcc", "ddeeff", "gghhii", "jabcde", "ajbbgi", "jjjjjj", "abcdef"])
      await sam.guess(guess);
    await sam.type("ja");
    await inspectBothSizes(sam, "largest-board");
    await room.host.must("round:pause");
    await sam.sees("Paused");
    await inspect(sam, "paused");
    await room.host.must("round:resume");
    await sam.guess("bbig");
    await sam.sees("Cracked in 8!");
    await inspect(sam, "class-done");
    await room.host.must("round:end");
    await sam.sees("Skill");
    await sam.everyRow();
    await sam.choose("See another player's board", "李明");
    await inspect(sam, "class-results");

    await room.host.must("room:configure", { game: "number-difficult" });
    await room.host.must("round:start", { secret: 742 });
    await sam.sees("From 1 to 1,000");
    for (const guess of ["500", "900", "2.5"]) await sam.guess(guess);
    await inspectBothSizes(sam, "number");
    await room.host.must("round:end");
    await sam.sees("Skill");
    await sam.sees("too high");
    await inspect(sam, "number-results");

    await room.host.must("room:lock", { locked: true });
    const late = await visit(server, room.code);
    await late.page.getByText("I have a seat code").click();
    await inspect(late, "locked");
    await room.host.must("player:remove", { playerIds: [30] });
    await sam.sees("You were removed");
    await inspect(sam, "removed");
  },
);
