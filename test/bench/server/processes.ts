/** The servers under test, each a process of its own on loopback, with its own folder. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const BUILT = resolve("test/bench/server/.bench");
const NODE_FLAGS = ["--expose-gc", "--import", pathToFileURL(join(BUILT, "probe.js")).href];

const running = new Set<() => void>();
process.on("exit", () => {
  for (const stop of running) stop();
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export function startPegrace(flags = []) {
  const serve = [...NODE_FLAGS, "dist/server/cli.js", "serve", "--host", "127.0.0.1", ...flags];
  return start(process.execPath, (port, folder) => [...serve, "--port", port, "--data", folder], /is ready/);
}

export function startColyseus() {
  const script = join(BUILT, "colyseus-server.js");
  return start(process.execPath, (port) => [...NODE_FLAGS, script, port], /is ready/);
}

export function startRedis(program: string) {
  const durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""];
  const args = (port, folder) => ["--bind", "127.0.0.1", "--port", port, "--dir", folder, ...durable];
  return start(program, args, /Ready to accept connections/);
}

async function start(program: string, argsFor, ready: RegExp) {
  const port = await freePort();
  // Not the system's temporary folder, which may be in memory and so make every sync free.
  const folder = mkdtempSync(join(BUILT, "data-"));
  const child = spawn(program, argsFor(String(port), folder), {
    stdio: ["ignore", "pipe", "inherit", "ipc"],
    env: { ...withoutSettings(process.env), NODE_ENV: "production" },
  });
  const stop = () => {
    running.delete(stop);
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  running.add(stop);
  const exited = once(child, "exit").then(() => {
    if (running.has(stop)) throw new Error(`${program} ended by itself.`);
  });
  await new Promise((done) => child.stdout.on("data", (text) => ready.test(text) && done(text)));
  const ask = async (question: string) => {
    child.send(question);
    return (await once(child, "message"))[0];
  };
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    /** Microseconds so far, user and system, on all threads. */
    cpu: () => ask("cpu"),
    /** Bytes, after a full collection. */
    memory: () => ask("memory"),
    stop() {
      stop();
      return exited;
    },
  };
}

/** A PEGRACE_REDIS in the shell must not point the benchmark at a real deployment. */
function withoutSettings(env) {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("PEGRACE_")));
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}
