/** `npm run bench -- [SCENARIO...] [--seconds N]`. The method is in docs/performance.md. */
import { cpus } from "node:os";
import { Argument, InvalidArgumentError, program } from "commander";
import { churn } from "./churn.ts";
import { growth } from "./growth.ts";
import { redis } from "./redis.ts";
import { classes, duels, hall, school } from "./steady.ts";

const SCENARIOS = { duels, classes, hall, school, growth, redis, churn };
const USUAL = ["duels", "classes", "hall", "school", "growth"];
/** Longer than any scenario, so that a server which stops answering cannot hang the run. */
const GIVE_UP_MS = 15 * 60_000;

function parseSeconds(typed: string) {
  // A round stops at 200 rows, which a much longer run would reach.
  if (Number(typed) >= 1 && Number(typed) <= 120) return Number(typed);
  throw new InvalidArgumentError("Give a number from 1 to 120.");
}

program
  .name("npm run bench --")
  .addArgument(new Argument("[scenarios...]").choices(Object.keys(SCENARIOS)).default(USUAL))
  .option("--seconds <n>", "how long steady play is timed, after half as long a warm-up", parseSeconds, 20)
  .parse();

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of program.processedArgs[0]) {
  const watchdog = setTimeout(() => {
    throw new Error(`The ${name} scenario did not finish.`);
  }, GIVE_UP_MS);
  await SCENARIOS[name](program.opts().seconds);
  clearTimeout(watchdog);
}
process.exit();
