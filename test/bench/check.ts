/** Times `pegrace check` on a plain Python scorer and first-consistent solver. `npm run bench:check` */
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";

const RUNS = 5;
const TARGET_SECONDS = 10;

/** A check that fails exits with 1, which throws. */
function timed(kind: string): number {
  const args = ["dist/server/cli.js", "check", kind, "--", "python3", `test/fixtures/programs/${kind}.py`];
  const started = performance.now();
  execFileSync(process.execPath, args, { stdio: "pipe", timeout: 120_000 });
  return (performance.now() - started) / 1000;
}

const python = execFileSync("python3", ["--version"], { encoding: "utf8" }).trim();
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, ${python}, ${RUNS} runs`);
for (const kind of ["scorer", "solver"]) {
  const runs = Array.from({ length: RUNS }, () => timed(kind)).sort((a, b) => a - b);
  const met = runs[RUNS >> 1] < TARGET_SECONDS;
  console.log(
    `${kind}: median ${runs[RUNS >> 1].toFixed(1)} s, slowest ${runs[RUNS - 1].toFixed(1)} s ` +
      `(target ${TARGET_SECONDS} s: ${met ? "met" : "MISSED"})`,
  );
  if (!met) process.exitCode = 1;
}
