import { expect } from "vitest";
import { browserTest, joinInBrowser } from "../support/browser.ts";
import { createRoom } from "../support/clients.ts";
import { testServer } from "../support/server.ts";

async function atTheBoard(options = {}, device = {}) {
  const server = await testServer();
  const room = await createRoom(server, { mode: "class", ...options });
  const sam = await joinInBrowser(server, room.code, "Sam", device);
  await room.host.must("round:start", { secret: "abcc" });
  await sam.atBoard();
  const keys = async (...pressed) => {
    for (const key of pressed) await sam.page.keyboard.press(key);
  };
  return { sam, keys, sent: async () => (await room.host.view()).players[0].rows.map((row) => row.guess) };
}

browserTest("keys edit any slot, and nothing is sent until the player says so", async () => {
  const { sam, keys, sent } = await atTheBoard();
  await keys("a", "Control+c", "Meta+c", "Alt+d", "B", "Enter");
  await sam.sees("Fill all 4 slots");
  await keys("z");
  await sam.sees("Z is not in this game");
  await keys("c", "d", "Backspace", "e", "ArrowLeft", "ArrowLeft", "f");
  expect(await sam.draft()).toBe("A F C E");
  expect(await sent()).toEqual([]);
  await keys("Enter");
  await expect.poll(sent).toEqual(["afce"]);
});

browserTest("Enter after clicking a palette key submits, and does not press that key again", async () => {
  const { sam, keys, sent } = await atTheBoard();
  for (const key of "DEF") await sam.press(key);
  await keys("Enter");
  expect(await sam.draft()).toBe("D E F empty");
  await sam.press("A");
  await keys("Enter");
  await expect.poll(sent).toEqual(["defa"]);
});

browserTest(
  "by touch: copy a row, change a slot, cross out a peg, and double-tap Guess for one row",
  async () => {
    const { sam, sent } = await atTheBoard({}, { hasTouch: true, isMobile: true });
    await sam.guess("adef");
    await sam.button("Copy row 1: A D E F").tap();
    for (const name of ["Slot 3: E", "B", "Cross out", "E", "Done crossing out"])
      await sam.button(name).tap();
    await sam.page.reload();
    await sam.button("E, crossed out").waitFor();
    expect(await sam.draft()).toBe("A D B F");
    await sam.button("Guess").dblclick();
    await expect.poll(sam.rows).toHaveLength(2);
    expect(await sent()).toEqual(["adef", "adbf"]);
  },
);

browserTest("a guess that hard mode refuses comes back to be mended", async () => {
  const { sam } = await atTheBoard({ settings: { hardMode: true } });
  await sam.guess("dddd");
  await sam.guess("abcd");
  await sam.sees("Hard mode: row 1");
  expect(await sam.draft()).toBe("A B C D");
});

browserTest("the current row and the keys stay in sight on a phone, also at 200% zoom", async () => {
  const { sam } = await atTheBoard({
    game: { kind: "code", symbols: "abcdef", length: 4, maxGuesses: null },
  });
  for (let row = 0; row < 14; row++) await sam.guess("dddd");
  const inSight = (selector) =>
    sam.page.locator(selector).evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  expect([await inSight(".row.current"), await inSight(".board-actions .primary")]).toEqual([true, true]);
  for (const key of await sam.page.locator(".key").all())
    expect((await key.boundingBox()).width).toBeGreaterThanOrEqual(44);

  await sam.page.setViewportSize({ width: 640, height: 360 });
  await sam.type("a");
  await expect
    .poll(async () => [await inSight(".row.current"), await inSight(".board-actions .primary")])
    .toEqual([true, true]);
});

browserTest("in forced colours, the two kinds of pin still differ in shape", async () => {
  const { sam } = await atTheBoard({}, { forcedColors: "active" });
  await sam.guess("acbd");
  const paint = (kind) =>
    sam.page
      .locator(`.board .pin.${kind}`)
      .first()
      .evaluate((pin) => {
        const { backgroundColor, borderTopColor } = getComputedStyle(pin);
        return backgroundColor === borderTopColor ? "filled" : "ring";
      });
  expect([await paint("exact"), await paint("misplaced")]).toEqual(["filled", "ring"]);
});

browserTest("pins pop, unless the device asks for less motion", async () => {
  const { sam } = await atTheBoard({}, { reducedMotion: "no-preference" });
  await sam.guess("adef");
  const motion = () =>
    sam.page.locator(".board .pin.exact").evaluate((pin) => getComputedStyle(pin).animationName);
  expect(await motion()).toBe("pop");
  await sam.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await motion()).toBe("none");
});
