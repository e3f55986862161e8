import { expect } from "vitest";
import { browserTest, hostInBrowser, joinInBrowser, projectorInBrowser, visit } from "../support/browser.ts";
import { createRoom } from "../support/clients.ts";
import { inspect } from "../support/inspect.ts";
import { testServer } from "../support/server.ts";

/** A class whose students have played these rows at the secret ACBD. */
async function lesson(boards, options = {}) {
  const server = await testServer();
  const room = await createRoom(server, { mode: "class", ...options });
  const sam = await joinInBrowser(server, room.code, "Sam");
  const others = [];
  for (const name of Object.keys(boards)) others.push(await room.join(name));
  await room.host.must("round:start", { secret: "acbd" });
  for (const [place, guesses] of Object.values(boards).entries()) {
    for (const guess of guesses) await others[place].must("round:guess", { guess });
  }
  return { server, room, sam };
}

browserTest("in hard mode a hint's guess fits every row, and the review calls it the best", async () => {
  const server = await testServer();
  const room = await createRoom(server, { mode: "race", name: "Sam", settings: { hardMode: true } });
  await room.host.must("round:start");
  const sam = await visit(server, `${room.code}/host#${room.host.token}`);
  const isOver = async () => (await room.host.view()).phase === "results";
  for (let rows = 0; rows < 10 && !(await isOver()); rows++) {
    await sam.press("Hint");
    await sam.sees(/^(Try|Look at)/);
    if (await sam.button("Suggest a guess").count()) {
      await inspect(sam, "hint");
      await sam.press("Suggest a guess");
    }
    await sam.sees(/^Try /);
    await sam.page.keyboard.press("Enter");
    await expect.poll(async () => (await room.host.view()).you.rows).toHaveLength(rows + 1);
  }
  await sam.everyRow();
  await sam.sees("You began with");
  expect((await sam.texts(".verdict")).filter((verdict) => verdict !== "Best")).toEqual(["Cracked it"]);
});

browserTest("the review makes a point once, and shows what could have been known", async () => {
  const { sam } = await lesson({});
  for (const guess of ["eeff", "eabb", "faaa", "ecdd", "fccc", "eddd", "acbd"]) await sam.guess(guess);
  await sam.everyRow();
  await sam.sees("You began with");
  const remarks = await sam.texts(".remark");
  expect(remarks.join()).toContain("Row 1 earned no pins, so you can leave all of its pegs out.");
  expect(new Set(remarks).size).toBe(remarks.length);
  await sam.page.locator(".review summary").first().click();
  await sam.sees("Row 1 earned no pins. So the code has no E or F.");
  expect((await sam.labels("pr-known .slot-notes"))[0]).toBe("Notes for slot 1: A, B, C or D");
  await inspect(sam, "review-known");
});

browserTest("the teacher is not told that a smart test contradicts the clues", async () => {
  const { server, room } = await lesson({ Ann: ["aabb", "ccde", "aabb"] });
  const teacher = await hostInBrowser(server, room);
  await teacher.page.locator(".tile", { hasText: "Ann" }).click();
  await teacher.sees("contradicts row 1");
  const rows = await teacher.texts("pr-student .row");
  expect(rows.map((row) => row.includes("contradicts"))).toEqual([false, false, true]);
});

browserTest(
  "the debrief suggests the commonest slip, gives reasons, and hides the name until asked",
  async () => {
    const { server, room } = await lesson({
      Ann: ["abcd", "abcd"],
      Bea: ["eeff", "eeab", "abdc"],
      Cy: ["ffff", "abcd", "fffa"],
    });
    await room.host.must("round:end");
    const [teacher, projector] = [await hostInBrowser(server, room), await projectorInBrowser(server, room)];
    await teacher.press("Suggest a game");
    await teacher.sees("The commonest slip is using a peg from a row with no pins. It is in 2 of 3 games");
    await projector.sees("A game from this class");
    await teacher.press("Next row");
    await projector.sees("Row 1 earned no pins. So the code has no E or F.");
    await teacher.press("Next row");
    await projector.sees("you can leave all of its pegs out");
    await projector.sees("Row 2 has nothing exact");
    expect(await projector.page.locator("pr-app").innerText()).not.toContain("Bea");
    await inspect(projector, "debrief-reasons");
    await inspect(teacher, "debriefer");

    await teacher.field("Show the student's name").click();
    await projector.sees("Bea's game");
    await teacher.press("Next row");
    await teacher.sees("Row 3 of 3");
    await projector.page.reload();
    await projector.sees("Bea's game");
    await teacher.choose("Debrief a game", "Cy");
    await projector.sees("A game from this class");
  },
);

browserTest("How to play shows the game's own pegs, and pins as a board does", async () => {
  const server = await testServer();
  const room = await createRoom(server, { mode: "class", game: "colors" });
  const sam = await joinInBrowser(server, room.code, "Sam");
  await sam.page.locator(".pairing").waitFor({ state: "attached" });
  expect((await sam.labels(".pairing"))[0]).toContain("red blue green white");
  expect(await sam.page.locator(".pairing-pins").count()).toBe(0);
  expect(await sam.labels(".pairing .pins")).toEqual(["1 exact, 1 out of place"]);
  await inspect(sam, "how-to-colors");
});
