import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { transformWithOxc } from "vite";
import { launch } from "./process.ts";
import { findProgram } from "./programs.ts";
import { scratchFolder } from "./scratch.ts";

const PROGRAMS = {
  // Running a source file takes a JDK, which is what `javac` stands for.
  java: findProgram(["javac"], "Install a JDK (apt install default-jdk-headless) to test Player.java.", [
    "-version",
  ])?.replace(/javac(\.exe)?$/, "java$1"),
  python: findProgram(["python3", "python"], "Install Python 3 (apt install python3) to test player.py.", [
    "-c",
    "import sys; assert sys.version_info >= (3, 9)",
  ]),
  typescript: process.execPath,
};

const FILES = { java: "Player.java", python: "player.py", typescript: "player.ts" };

/** The languages that are installed. TypeScript always is. */
export const STARTER_LANGUAGES = Object.keys(PROGRAMS).filter((language) => PROGRAMS[language]);

/** Runs a starter as a student would, until the test ends. It prints "Joined", then "Round 1, guess 1: ...". */
export async function launchStarter(
  language,
  link,
  name,
  { from = "docs/starters", cwd = scratchFolder() } = {},
) {
  const file = resolve(from, FILES[language]);
  const runnable = language === "typescript" ? await withoutTypes(file) : file;
  return launch(PROGRAMS[language], [runnable, link, name], { cwd, env: { ...process.env, no_proxy: "*" } });
}

/** Node 20 cannot run TypeScript. */
async function withoutTypes(file) {
  const script = join(scratchFolder(), "player.mjs");
  writeFileSync(script, (await transformWithOxc(readFileSync(file, "utf8"), file)).code);
  return script;
}
