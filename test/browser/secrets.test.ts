import { expect } from "vitest";
import { browserTest, hostInBrowser } from "../support/browser.ts";
import { createRoom } from "../support/clients.ts";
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
