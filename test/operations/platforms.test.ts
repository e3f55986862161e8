/** Machines that are not this one, as far as they can be played here. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { missingSqlite } from "../../server/cli/stores.ts";
import { CLI, launch } from "../support/process.ts";
import { findProgram, ON_WINDOWS } from "../support/programs.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Runs Node on `args`, after a script that changes what it finds. */
async function after(script, args) {
  const file = join(scratchFolder(), "first.cjs");
  writeFileSync(file, script);
  const run = launch(process.execPath, ["--require", file, ...args]);
  return { code: await run.exited, stdout: run.stdout, stderr: run.stderr };
}

const asNode = (version) => `Object.defineProperty(process.versions, "node", { value: "${version}" });`;

test.each(["18.20.5", "20.18.3", "21.7.3", "22.11.0"])("Node %s is told what to install", async (version) => {
  const withoutStyleText = `${asNode(version)} delete require("node:util").styleText;`;
  for (const args of [[CLI, "serve"], ["scripts/set-up.js"]]) {
    expect(await after(withoutStyleText, args)).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(new RegExp(`^Pegrace needs Node .* this is ${version}. Install .*\n$`)),
    });
  }
});

test("the oldest Nodes that package.json names are let in, and so is a later one", async () => {
  for (const version of [...manifest.engines.node.match(/[\d.]+/g), "24.0.0"])
    expect(await after(asNode(version), [CLI, "--version"])).toMatchObject({ code: 0, stderr: "" });
});

test("when the database's binary cannot load, serve and backup say so in one line, and the rest works", async () => {
  const broken = `process.dlopen = () => { throw new Error("It could not be found.\\nindex.node"); };`;
  const data = scratchFolder();
  writeFileSync(join(data, "pegrace.db"), "");
  for (const args of [
    ["serve", "--host", "127.0.0.1", "--port", "0"],
    ["backup", join(data, "copy")],
  ]) {
    expect(await after(broken, [CLI, ...args, "--data", data])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Pegrace's database .*install Pegrace again.*\n$/),
    });
  }
  expect(await after(broken, [CLI, "score", "bfbe", "bccf"])).toMatchObject({ code: 0 });
});

test.each([
  ["arm64", "MODULE_NOT_FOUND", /Install the x64 Node/],
  ["x64", "ERR_DLOPEN_FAILED", /Visual C\+\+ runtime/],
  ["x64", "MODULE_NOT_FOUND", /install Pegrace again/],
])("Windows on %s, after %s, is told its own remedy", (arch, code, remedy) => {
  expect(missingSqlite({ code, message: "No." }, { platform: "win32", arch })).toMatch(remedy);
});

test.skipIf(ON_WINDOWS)("a stub that only offers to install a program does not count as that program", () => {
  const [stubs, real] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(stubs, "javac"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  writeFileSync(join(real, "javac"), "#!/bin/sh\nexit 0\n", { mode: 0o755 });
  vi.stubEnv("PATH", `${stubs}:${real}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(findProgram(["javac"], "Install a JDK.", ["-version"])).toBe(join(real, "javac"));
});
