/** Checks the published totals, the slow ones too, and measures the solver. `npm run bench:solver -- SECTION...` */
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { gameFor } from "../../shared/games/game.ts";
import { type FullRules, PRESETS } from "../../shared/games/rules.ts";
import type { Row } from "../../shared/games/score.ts";
import { LEVELS } from "../../shared/protocol/settings.ts";
import { advise } from "../../shared/solver/advice.ts";
import { review } from "../../shared/solver/review.ts";
import { type Strategy, solveAll } from "../../shared/solver/solve.ts";
import { createTracer } from "../../shared/solver/trace.ts";
import { allCodes, plainKnuthTotal } from "../support/plain-solver.ts";
import { seededRandom } from "../support/random.ts";
import { LARGEST, rivalGame, rowsFor } from "../support/solver-games.ts";
import { COLD_HINT, hints, puzzles, runColdHint } from "./puzzles.ts";
import { median, timed, verdict } from "./timing.ts";

const BOARDS = { ...PRESETS, largest: LARGEST, "largest-exact": { ...LARGEST, feedback: "exact" } } as const;
type BoardId = keyof typeof BOARDS;

const PUBLISHED: [BoardId, Strategy, total: number, worst?: number, targetMs?: number, opener?: string][] = [
  ["letters", "first-consistent", 7471, 9],
  ["letters", "knuth", 5801, 5],
  ["letters", "entropy", 5722, 6],
  ["letters", "expected-size", 5696, 6],
  ["letters", "most-parts", 5668, 6],
  ["letters", "optimal", 5625, 6, 5000],
  ["colors", "optimal", 2463],
  ["bulls", "knuth", 27139, 7],
  ["super", "knuth", 183775, 7, 20_000, "aabbc"],
  ["number-difficult", "halving", 8987, 10],
];
const REVIEWED: [BoardId, games: number, targetMs: number][] = [
  ["letters", 20, 1000],
  ["colors", 10, 1000],
  ["colors-exact", 5, 1000],
  ["bulls", 5, 3000],
  ["super", 10, 3000],
  ["largest", 3, 5000],
  ["largest-exact", 3, 5000],
];

function totals(): object[] {
  return PUBLISHED.map(([board, strategy, total, worst, targetMs = Infinity, opener]) => {
    const { value, ms } = timed(() => solveAll(BOARDS[board], strategy, { opener }));
    if (!value.ok) throw new Error(value.error.message);
    const isRight = value.total === total && value.worst === (worst ?? value.worst);
    const { ok: _, ...found } = value;
    return { board, strategy, ...found, ms, answer: verdict(isRight), speed: verdict(ms <= targetMs) };
  });
}

function speedUp(): object[] {
  const medianMs = (runs: number, work: () => unknown): number =>
    median(Array.from({ length: runs }, () => timed(work).ms));
  const packedMs = medianMs(21, () => solveAll(PRESETS.letters, "knuth"));
  const plainMs = medianMs(3, () => plainKnuthTotal(allCodes("abcdef", 4)));
  const times = Math.round(plainMs / packedMs);
  return [{ plainMs, packedMs, times, speed: verdict(times >= 30) }];
}

/** Runs in a process of its own, so that nothing is compiled or cached yet. */
function cold(job: "review" | "advise", rules: FullRules, secret: string, rows: Row[]) {
  const args = [process.argv[1] ?? "", "cold", JSON.stringify({ job, rules, secret, rows })];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })) as {
    ms: number;
    value: string[];
  };
}

function runCold(request: string): void {
  const { job, rules, secret, rows } = JSON.parse(request);
  const graded = () => (job === "review" ? review(rules, secret, rows).rows : [advise(rules, rows)]);
  console.log(JSON.stringify(timed(() => graded().map(({ method }) => method))));
}

/** 200 rows that each change one peg of a blank guess: they rule out little, so the positions stay large. */
function dawdle(rules: FullRules): { secret: string; rows: Row[] } {
  if (rules.kind !== "code") throw new Error("Only codes have pegs.");
  const { symbols, length } = rules;
  const guesses = Array.from({ length: 200 }, (_, row) => {
    const symbol = symbols.charAt(Math.floor(row / length) % (symbols.length - 1));
    return symbols
      .charAt(0)
      .repeat(row % length)
      .concat(symbol)
      .padEnd(length, symbols.charAt(0));
  });
  const secret = symbols.slice(-1).repeat(length);
  return { secret, rows: rowsFor(rules, secret, guesses) };
}

function reviews(): object[] {
  return REVIEWED.map(([board, games, targetMs]) => {
    const rules = BOARDS[board];
    const random = seededRandom(1);
    const played = Array.from({ length: games }, () => {
      const secret = gameFor(rules).draw(random);
      return { secret, rows: rivalGame(rules, secret, "medium", random) };
    });
    const runs = played.map(({ secret, rows }) => cold("review", rules, secret, rows));
    const methods = runs.flatMap((run) => run.value);
    const worstMs = Math.max(...runs.map((run) => run.ms));
    const long = board === "bulls" ? undefined : dawdle(rules);
    const rows200Ms = long && cold("review", rules, long.secret, long.rows).ms;
    const advice = [0, 1, 2, 3, 4].map((size) =>
      cold("advise", rules, "", played[0]?.rows.slice(0, size) ?? []),
    );
    const adviseMs = Math.max(...advice.map((run) => run.ms));
    return {
      board,
      medianMs: median(runs.map((run) => run.ms)),
      worstMs,
      rows200Ms,
      optimalRows: `${methods.filter((method) => method === "optimal").length}/${methods.length}`,
      adviseMs,
      speed: verdict(Math.max(worstMs, rows200Ms ?? 0) <= targetMs && adviseMs <= 1000),
    };
  });
}

function rivals(): object[] {
  const boards = {
    letters: 500,
    colors: 500,
    "colors-exact": 500,
    bulls: 200,
    super: 100,
    "number-difficult": 500,
  };
  return Object.entries(boards).map(([board, games]) => {
    const rules = BOARDS[board as BoardId];
    const averages = LEVELS.map((level) => {
      const [free, hard] = [false, true].map((hardMode) => {
        const random = seededRandom(1);
        const play = () => rivalGame(rules, gameFor(rules).draw(random), level, random, hardMode);
        return (Array.from({ length: games }, play).flat().length / games).toFixed(2);
      });
      return [level, `${free} (${hard})`];
    });
    return { board, games, ...Object.fromEntries(averages) };
  });
}

function tracing(): object[] {
  return Object.entries({ letters: 2000, super: 2000, largest: 200 }).map(([board, players]) => {
    const rules = BOARDS[board as BoardId];
    const random = seededRandom(1);
    const draw = (): string => gameFor(rules).draw(random);
    const games = Array.from({ length: players }, () =>
      rowsFor(rules, draw(), Array.from({ length: 10 }, draw)),
    );
    const trace = createTracer(rules);
    const grown = timed(() => {
      for (let size = 1; size <= 10; size++) for (const rows of games) trace(rows.slice(0, size));
    });
    return { board, players, tenRowsMs: grown.ms, againMs: timed(() => games.map(trace)).ms };
  });
}

const asked = process.argv.slice(2);
if (asked[0] === "cold") {
  runCold(asked[1] ?? "");
} else if (asked[0] === COLD_HINT) {
  runColdHint(asked[1] ?? "");
} else {
  console.log(`${cpus()[0]?.model}, Node ${process.version}. Times are CPU milliseconds.`);
  for (const [name, section] of Object.entries({
    totals,
    speedUp,
    reviews,
    rivals,
    tracing,
    puzzles,
    hints,
  })) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.log(name);
    console.table(section());
  }
}
