import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import type * as tasks from "./tasks.ts";

type Tasks = typeof tasks;
type Given<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];

/** Runs the solver in worker threads. Rivals and reports have one each, so a long report never stalls a round. */
export class Thinker {
  private readonly rivals = createPool();
  private readonly reports = createPool();

  rivalGuess(position: Given<"chooseGuess">): Promise<string> {
    return this.rivals.run(position, { name: "chooseGuess" });
  }

  countPossible(rounds: Given<"countPossible">): Promise<ReturnType<Tasks["countPossible"]>> {
    return this.reports.run(rounds, { name: "countPossible" });
  }

  async close(): Promise<void> {
    await Promise.all([this.rivals.destroy(), this.reports.destroy()]);
  }
}

function createPool(): Tinypool {
  const filename = pathToFileURL(createRequire(import.meta.url).resolve("#thinker")).href;
  return new Tinypool({ filename, minThreads: 0, maxThreads: 1, idleTimeout: 60_000 });
}
