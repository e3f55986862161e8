import { launch } from "./process.ts";
import { findProgram } from "./programs.ts";
import { freePort, scratchFolder } from "./scratch.ts";

export const REDIS_SERVER = findProgram(
  ["redis-server", "valkey-server"],
  "Install Redis 7 or later (apt install redis-server) to test the Redis journal.",
);

/** A Redis of the test's own, with the persistence that the deployment page asks for. */
export async function startRedis(folder = scratchFolder()) {
  const port = await freePort();
  const settings = {
    port,
    bind: "127.0.0.1",
    dir: folder,
    appendonly: "yes",
    appendfsync: "always",
    save: "",
  };
  const redis = {
    port,
    folder,
    url: `redis://127.0.0.1:${port}`,
    run: undefined,
    async start() {
      redis.run = launch(
        REDIS_SERVER,
        Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]),
      );
      await redis.run.printed(/Ready to accept connections/);
    },
    kill: () => redis.run.stop(),
  };
  await redis.start();
  return redis;
}
