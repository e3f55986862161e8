/** Every later release must open these rooms whole. If this fails, write a migration; leave the fixtures as they are. */
import { readFileSync } from "node:fs";
import Database from "libsql";
import { describe, expect, test } from "vitest";
import { eventSchema, FORMAT } from "../../server/game/stored/events.ts";
import { format1Schema } from "../../server/game/stored/format-1.ts";
import { codeOf, member } from "../support/clients.ts";
import { createStore, intercepted, STORES } from "../support/journals.ts";
import { testServer } from "../support/server.ts";

const SCHEMAS = { 1: format1Schema, 2: eventSchema };
const roomsOf = (format) => JSON.parse(readFileSync(`test/fixtures/format-${format}.json`, "utf8"));

function load(format, file = ":memory:") {
  const db = new Database(file);
  db.exec(readFileSync(`test/fixtures/format-${format}.sql`, "utf8"));
  const rows = db.prepare("SELECT * FROM events ORDER BY code, seq").all();
  db.close();
  return rows;
}

async function storeWith(kind, format) {
  const store = await createStore(kind);
  const rows = load(format, store.file);
  if (kind === "Redis") {
    await store.setFormat(format);
    for (const { code, seq, json } of rows) await store.put(code, seq, json, format);
  }
  return { store, rows };
}

const reportOf = async (server, { code, hostToken: token }) =>
  (await member(server, code, { token }).get("/report.json")).report;

describe.each(STORES)("on %s", (kind) => {
  test.each(Object.keys(SCHEMAS))("format %s opens with the same reports, and plays on", async (format) => {
    const { store, rows } = await storeWith(kind, format);
    const server = await testServer({ journal: await store.open() });
    for (const room of roomsOf(format)) {
      const host = member(server, room.code, { token: room.hostToken });
      expect((await host.view()).seq).toBe(rows.filter(({ code }) => code === room.code).length);
      expect(await reportOf(server, room)).toMatchObject(room.report);
      expect(codeOf(await host.send("round:start"))).toBe("ok");
    }
  });

  test.each(["before", "after"])(
    "a fault %s the first write of an upgrade loses nothing, and a journal of two formats opens",
    async (when) => {
      const { store } = await storeWith(kind, 1);
      const journal = await store.open();
      const append = async (...write) => {
        if (when === "after") await journal.append(...write);
        throw new Error("The power went.");
      };
      const failing = await testServer({ journal: intercepted(journal, { append }) });
      for (const { code, hostToken: token } of roomsOf(1))
        expect(codeOf(await member(failing, code, { token }).send("round:start"))).toBe("unavailable");
      await failing.close();

      for (const _start of [1, 2]) {
        const server = await testServer({ journal: await store.open() });
        for (const room of roomsOf(1)) {
          const { players, rounds } = room.report;
          const report = await reportOf(server, room);
          expect(report).toMatchObject({ players, rounds });
          await member(server, room.code, { token: room.hostToken }).must("round:start", {
            round: rounds.length + 1,
          });
        }
        await server.close();
      }
    },
  );
});

test.each(Object.entries(SCHEMAS))("the fixture of format %s has every type of event", (format, schema) => {
  const stored = new Set(load(format).map(({ json }) => JSON.parse(json).type));
  expect(stored).toEqual(new Set(schema.options.map(({ shape }) => shape.type.value)));
  expect(SCHEMAS[FORMAT]).toBe(eventSchema);
});
