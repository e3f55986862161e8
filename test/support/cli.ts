import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, launch } from "./process.ts";
import { findProgram } from "./programs.ts";
import { scratchFolder } from "./scratch.ts";

export const PYTHON = findProgram(
  ["python3"],
  "Install Python 3 (apt install python3) to test in a terminal. On Windows it has no pty, so use WSL.",
  ["-c", "import pty; from os import waitstatus_to_exitcode"],
);

/** A `pegrace` command whose input stays open. `type` sends it lines. */
export function startCli(args, env = {}) {
  return typedInto(launch(process.execPath, [CLI, ...args], { env: environment(env) }));
}

/** A `pegrace` command that is given all of its input at once, and run to its end. */
export async function runCli(args, input = "", env = {}) {
  const run = startCli(args, env);
  run.child.stdin.end(input);
  const code = await run.exited;
  return { code, stdout: run.stdout, stderr: run.stderr };
}

/** The same in a real terminal, which Node cannot open by itself. All that it prints is in `stdout`. */
export function startInTerminal(args, env = {}) {
  const script = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
  const plain = { TERM: "xterm-256color", CI: undefined, NO_COLOR: undefined, FORCE_COLOR: undefined };
  const options = { env: environment({ ...plain, ...env }) };
  return typedInto(launch(PYTHON, ["-c", script, process.execPath, CLI, ...args], options));
}

export function fileWith(content) {
  const file = join(scratchFolder(), "input.txt");
  writeFileSync(file, content);
  return file;
}

function environment(env) {
  return { ...process.env, PEGRACE_SEATS: scratchFolder(), ...env };
}

function typedInto(run) {
  // A command may end before it has read all of its input.
  run.child.stdin.on("error", () => {});
  return Object.assign(run, { type: (...lines) => run.child.stdin.write(`${lines.join("\n")}\n`) });
}
