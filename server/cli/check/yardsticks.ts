/** What known strategies need over every secret, where that takes no more than a moment to work out. */
import type { FullRules } from "../../../shared/games/rules.ts";
import { codeSpaceFor } from "../../../shared/solver/code-space.ts";
import { storedOpeningTotal } from "../../../shared/solver/openings.ts";
import { type Strategy, solveAll } from "../../../shared/solver/solve.ts";

export interface Yardstick {
  strategy: Strategy;
  mean: number;
  /** Null when only the total is known. */
  worst: number | null;
}

const FIRST_CONSISTENT_SECRETS = 40_000;
const KNUTH_SECRETS = 10_000;

export function yardsticksFor(rules: FullRules, size: number): Yardstick[] {
  const played = (strategy: Strategy): Yardstick[] => {
    const solved = solveAll(rules, strategy);
    return solved.ok ? [{ strategy, mean: solved.total / size, worst: solved.worst }] : [];
  };
  if (rules.kind === "number") return [...played("first-consistent"), ...played("optimal")];
  if (size > FIRST_CONSISTENT_SECRETS) return [];
  const space = codeSpaceFor(rules);
  const openings = [...space.all].flatMap((code) => storedOpeningTotal(space, code) ?? []);
  const optimal: Yardstick = { strategy: "optimal", mean: Math.min(...openings) / size, worst: null };
  return [
    ...played("first-consistent"),
    ...(size <= KNUTH_SECRETS ? played("knuth") : []),
    ...(openings.length > 0 ? [optimal] : []),
  ];
}
