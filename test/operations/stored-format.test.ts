/** Every later release must open these rooms whole. If this fails, write a migration; leave the fixture as it is. */
import { readFileSync } from "node:fs";
import Database from "libsql";
import { expect, test } from "vitest";
import { eventSchema, FORMAT } from "../../server/game/stored/events.ts";
import rooms from "../fixtures/format-1.json" with { type: "json" };
import { codeOf, member } from "../support/clients.ts";
import { createStore, STORES } from "../support/journals.ts";
import { testServer } from "../support/server.ts";

function load(file) {
  const db = new Database(file);
  db.exec(readFileSync("test/fixtures/format-1.sql", "utf8"));
  const rows = db.prepare("SELECT * FROM events ORDER BY code, seq").all();
  db.close();
  return rows;
}

test.each(STORES)("format 1 opens on %s with the same reports, and plays on", async (kind) => {
  const store = await createStore(kind);
  const rows = load(store.file ?? ":memory:");
  if (kind === "Redis") {
    await store.setFormat(1);
    for (const { code, seq, json } of rows) await store.put(code, seq, json);
  }
  const server = await testServer({ journal: await store.open() });
  for (const { code, hostToken, report } of rooms) {
    const host = member(server, code, { token: hostToken });
    expect((await host.view()).seq).toBe(rows.filter((row) => row.code === code).length);
    expect((await host.get("/report.json")).report).toMatchObject(report);
    expect(codeOf(await host.send("round:start"))).toBe("ok");
  }
});

test("the fixture has every type of event, so a new type means a new format and another fixture", () => {
  const stored = new Set(load(":memory:").map(({ json }) => JSON.parse(json).type));
  expect(stored).toEqual(new Set(eventSchema.options.map(({ shape }) => shape.type.value)));
  expect(FORMAT).toBe(1);
});
