import { expect, test } from "vitest";
import { browserTest, visit } from "../support/browser.ts";
import { createRoom, http } from "../support/clients.ts";
import { testServer } from "../support/server.ts";

test.each([
  "application/json; charset=ISO-8859-1",
  "application/json; charset=utf8",
  "text/plain; charset=UTF-16",
  "application/x-www-form-urlencoded",
  "not a type;;",
])("a body labelled %s is read as JSON in UTF-8", async (type) => {
  const server = await testServer();
  const { code } = await createRoom(server, { mode: "class" });
  const join = (body) => http(server, `rooms/${code}/players`, { body, headers: { "content-type": type } });
  expect(await join({ name: "Zoë 李" })).toMatchObject({ ok: true, name: "Zoë 李" });
  expect(await join("name=Sam")).toMatchObject({ status: 400, error: { code: "invalid_request" } });
});

browserTest("with an https public URL, the page still loads over plain HTTP by name", async () => {
  const user = await visit(await testServer({ publicUrl: new URL("https://school.example/") }));
  await expect.poll(() => user.page.locator("body").innerText()).toContain("Race a friend");
});
