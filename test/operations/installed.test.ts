import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { createRoom } from "../support/clients.ts";
import { launch } from "../support/process.ts";
import { ON_WINDOWS } from "../support/programs.ts";
import { freePort, scratchFolder } from "../support/scratch.ts";

const CONSUMER = `
import { type Score, score } from "pegrace";
const result: Score = score("abcc", "acbc");
console.log(JSON.stringify(result));`;

/** npm 10 rebuilds what it packs, even with --ignore-scripts, and other tests are running from this build. */
function copyOfCheckout() {
  const copy = scratchFolder();
  const filter = (path) => !["node_modules", ".git", ".bench"].includes(basename(path));
  cpSync(".", copy, { recursive: true, filter });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
  return copy;
}

// It fetches the package's dependencies, and a plain `npm test` should work offline. On Windows, npm and
// the command that it installs are batch files, which Node cannot start without a shell.
test.skipIf(!process.env.CI || ON_WINDOWS)(
  "the packed tarball, installed elsewhere, serves a round, runs its commands and imports with its types",
  async () => {
    const home = scratchFolder();
    const run = (command, ...args) =>
      execFileSync(command, args, { cwd: home, encoding: "utf8", stdio: "pipe" });
    const [{ filename }] = JSON.parse(run("npm", "pack", "--json", "--ignore-scripts", copyOfCheckout()));
    writeFileSync(join(home, "package.json"), '{ "type": "module" }');
    run("npm", "install", "--prefer-offline", `./${filename}`);
    const bin = join(home, "node_modules/.bin/pegrace");
    const installed = () => readdirSync(join(home, "node_modules/pegrace"), { recursive: true });
    const before = installed();

    expect(run(bin, "score", "bfbe", "bccf")).toBe("1 exact, 1 out of place\n");
    expect(JSON.parse(run(bin, "solve", "--all", "--strategy", "knuth", "--json"))).toMatchObject({
      total: 5801,
    });
    writeFileSync(join(home, "text.txt"), "Peg 42");
    expect(JSON.parse(run(bin, "count", "text.txt", "--json"))).toMatchObject({ letters: 3, digits: 2 });
    writeFileSync(join(home, "consumer.ts"), CONSUMER);
    run(resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "consumer.ts");
    expect(JSON.parse(run(process.execPath, "consumer.js"))).toEqual({ exact: 2, misplaced: 2 });

    const port = await freePort();
    const env = { ...process.env, HOME: home, XDG_DATA_HOME: join(home, "data") };
    const serving = launch(bin, ["serve", "--host", "127.0.0.1", "--port", String(port)], { cwd: home, env });
    await serving.printed(/Data: .*pegrace/);
    const server = { url: `http://127.0.0.1:${port}/` };
    const script = /src="(.*?\.js)"/.exec(await (await fetch(server.url)).text())[1];
    expect((await fetch(new URL(script, server.url))).status).toBe(200);
    const room = await createRoom(server, { mode: "class" });
    const sam = await (await room.join("Sam")).link();
    await room.host.must("round:start", { secret: "abcc" });
    await sam.guess("abcc", 1, 1);
    expect((await room.host.get("/report.json")).report.rounds[0].boards[0].rows[0].possible).toBe(1);

    expect(existsSync(join(/Data: +(.*)/.exec(serving.stdout)[1], "pegrace.db"))).toBe(true);
    expect(installed()).toEqual(before);
  },
  300_000,
);
