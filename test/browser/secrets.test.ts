import { expect } from "vitest";
import { browserTest, hostInBrowser } from "../support/browser.ts";
import { createRoom } from "../support/clients.ts";
import { inspect } from "../support/inspect.ts";
import { testServer } from "../support/server.ts";

browserTest("a typed list of secrets outlives Escape, until it is used", async () => {
  const server = await testServer();
  const teacher = await hostInBrowser(server, await createRoom(server, { mode: "class" }));
  async function escapeAndReopen() {
    await teacher.page.keyboard.press("Escape");
    await teacher.page.locator("pr-secrets").waitFor({ state: "detached" });
    await teacher.page.getByRole("button", { name: /secrets/i }).click();
    return teacher.field("Type or paste them").inputValue();
  }
  await teacher.press("Prepare secrets");
  await teacher.fill("Type or paste them", "abcc\nfade");
  expect(await escapeAndReopen()).toBe("abcc\nfade");
  await teacher.press("Use this list");
  await teacher.sees("Read 2 secrets.");
  expect(await escapeAndReopen()).toBe("");
});

browserTest("a file's secrets show only on request, and the teacher picks their column", async () => {
  const server = await testServer();
  const room = await createRoom(server, { mode: "class" });
  const teacher = await hostInBrowser(server, room);
  await teacher.press("Prepare secrets");
  const buffer = Buffer.from("Week 3;Week 4\nabcc;beef\nfade;dead\n");
  await teacher
    .field("Load a .txt or .csv file")
    .setInputFiles({ name: "7b.csv", mimeType: "text/csv", buffer });
  await teacher.sees("not clear which column");
  expect(await teacher.page.locator("pr-secrets").innerText()).not.toMatch(/abcc|beef/i);

  await teacher.page.getByText("Show the file").click();
  await teacher.field("Column 2").check();
  await expect.poll(() => teacher.labels(".read-items .pegs")).toEqual(["B E E F", "D E A D"]);
  await inspect(teacher, "console-secret-columns");
  await teacher.press("Use this list");
  await teacher.sees("Read 2 secrets.");
  expect((await room.host.view()).preparedSecrets).toEqual(["beef", "dead"]);
});
