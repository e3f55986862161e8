import { copyFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pino } from "pino";
import { describe, expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { SqliteJournal } from "../../server/journal/sqlite.ts";
import { createRoom, member } from "../support/clients.ts";
import { launch, serveProcess } from "../support/process.ts";
import { ON_WINDOWS } from "../support/programs.ts";
import { freePort, scratchFolder } from "../support/scratch.ts";
import { testServer } from "../support/server.ts";

/** What a teacher would copy: the one file, without its log. */
async function expectInTheOneFile(data, { code, host }) {
  expect(statSync(join(data, "pegrace.db-wal"), { throwIfNoEntry: false })?.size ?? 0).toBe(0);
  const copy = scratchFolder();
  copyFileSync(join(data, "pegrace.db"), join(copy, "pegrace.db"));
  expect(await member(await serveProcess([], { data: copy }), code, host).view()).toMatchObject({ code });
}

describe.skipIf(ON_WINDOWS)("a server stops with every room in pegrace.db", () => {
  test.each(["SIGINT", "SIGTERM", "SIGHUP"])(
    "on %s, even when that comes again and again",
    async (signal) => {
      const server = await serveProcess();
      const room = await createRoom(server, { mode: "class" });
      const again = setInterval(() => server.run.child.kill(signal), 1);
      await server.run.exited.finally(() => clearInterval(again));
      await expectInTheOneFile(server.data, room);
    },
  );

  test("when the npm that started it is killed", async () => {
    const [checkout, data, port] = [scratchFolder(), scratchFolder(), await freePort()];
    // Without prestart, which could rebuild what other tests are running.
    writeFileSync(
      join(checkout, "package.json"),
      JSON.stringify({ scripts: { start: manifest.scripts.start } }),
    );
    symlinkSync(resolve("dist"), join(checkout, "dist"));
    const flags = ["--host", "127.0.0.1", "--port", String(port), "--data", data];
    const npm = launch("npm", ["start", "--no-update-notifier", "--", ...flags], {
      cwd: checkout,
      detached: true,
    });
    // The server holds npm's output open, so that closes only when both have ended.
    const hasEnded = () => npm.child.stdout.closed;
    onTestFinished(() => void (hasEnded() || process.kill(-npm.child.pid, "SIGKILL")));
    await npm.printed(/is ready/);
    const room = await createRoom({ url: `http://127.0.0.1:${port}/` }, { mode: "class" });
    npm.child.kill("SIGTERM");
    await expect.poll(hasEnded).toBe(true);
    await expectInTheOneFile(data, room);
  });
});

test("a commit that a stop cuts off is not logged as a failure, and saves nothing", async () => {
  const [logged, file] = [[], join(scratchFolder(), "pegrace.db")];
  const journal = new SqliteJournal(file);
  const server = await testServer({
    journal,
    log: pino({ level: "warn" }, { write: (line) => logged.push(line) }),
  });
  const room = await createRoom(server, { mode: "class" });
  const { code, host } = room;
  await room.joinMany(1);
  const append = journal.append.bind(journal);
  let cutOff: Promise<unknown>;
  journal.append = (...given) => (cutOff = server.close().then(() => append(...given)));

  await expect(host.send("round:start")).rejects.toThrow();
  await expect(cutOff).rejects.toThrow("closed");
  expect(await member(await testServer({ file }), code, host).view()).toMatchObject({ phase: "lobby" });
  expect(logged).toEqual([]);
});
