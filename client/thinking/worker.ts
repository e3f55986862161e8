/** The entry of the Web Worker, so that the page never waits for the solver. */
import "../older-safari.ts";
import { expose } from "comlink";
import { type FullRules, sameRules } from "../../shared/games/rules.ts";
import type { Row } from "../../shared/games/score.ts";
import { advise, playOut } from "../../shared/solver/advice.ts";
import { review } from "../../shared/solver/review.ts";
import { createTracer, type Tracer } from "../../shared/solver/trace.ts";

let tracing: { rules: FullRules; trace: Tracer } | undefined;

/** For each board, the secrets still possible after each row. */
function trace(rules: FullRules, boards: Row[][]): number[][] {
  if (!tracing || !sameRules(tracing.rules, rules)) tracing = { rules, trace: createTracer(rules) };
  return boards.map(tracing.trace);
}

const tasks = { advise, playOut, review, trace };
export type Tasks = typeof tasks;

expose(tasks);
