/** Times `pegrace count` against `wc -m` in a UTF-8 locale, and checks that they agree. `npm run bench:count` */
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { pickOne } from "../../shared/random.ts";
import { seededRandom } from "../support/random.ts";

const NOVEL_BYTES = 3_000_000;
const RUNS = 3;
const TARGET_RATIO = 2;
const ENGLISH = "It was the best of times, and the worst of times; in 1775 we had everything before us.\n";

const TEXTS = {
  "English, ASCII only": ENGLISH,
  "English, typeset": `${ENGLISH} “Don’t,” she said — naïvely.`,
  Russian: "Все счастливые семьи похожи друг на друга, каждая несчастливая семья несчастлива по-своему.\n",
};

const env = { ...process.env, LC_ALL: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8" };

function novelOf(sample: string): string {
  const random = seededRandom(1);
  const words = sample.split(" ");
  const length = Math.round((NOVEL_BYTES * words.length) / Buffer.byteLength(`${sample} `));
  return Array.from({ length }, () => pickOne(words, random)).join(" ");
}

function timed(command: string, args: string[]) {
  const started = performance.now();
  const output = execFileSync(command, args, { env, encoding: "utf8", stdio: "pipe", timeout: 120_000 });
  return { seconds: (performance.now() - started) / 1000, total: Number(/\d+/.exec(output)?.[0]) };
}

/** Median seconds. The two take turns, so that other load on the machine falls on both. */
function compare(file: string) {
  const runs = Array.from({ length: RUNS }, () => {
    const ours = timed(process.execPath, ["dist/server/cli.js", "count", "--json", file]);
    const wc = timed("wc", ["-m", file]);
    if (ours.total !== wc.total) throw new Error(`count found ${ours.total} characters, and wc ${wc.total}.`);
    return { ours: ours.seconds, wc: wc.seconds };
  });
  const median = (who: "ours" | "wc") => runs.map((run) => run[who]).sort((a, b) => a - b)[RUNS >> 1];
  return { ours: median("ours"), wc: median("wc") };
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, median of ${RUNS} runs`);
const folder = mkdtempSync(join(tmpdir(), "pegrace-bench-"));
try {
  for (const [name, sample] of Object.entries(TEXTS)) {
    const file = join(folder, "novels.txt");
    const novel = Buffer.from(novelOf(sample));
    writeFileSync(file, novel);
    const one = compare(file);
    for (let copies = 1; copies < 100; copies++) appendFileSync(file, novel);
    const { ours, wc } = compare(file);
    const met = ours <= TARGET_RATIO * wc;
    console.log(
      `${name}: 3 MB in ${one.ours.toFixed(2)} s; 300 MB in ${ours.toFixed(2)} s, wc -m ${wc.toFixed(2)} s, ` +
        `ratio ${(ours / wc).toFixed(2)} (target ${TARGET_RATIO}: ${met ? "met" : "MISSED"})`,
    );
    if (!met) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
