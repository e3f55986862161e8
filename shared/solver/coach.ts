/**
 * The best guess in a position, and how another compares, by the strongest method that fits the work allowed.
 * It never sees the secret, so neither does a grade.
 */
import type { Code, CodeSpace } from "./code-space.ts";
import { type Estimate, estimateGuess, progressOf } from "./estimate.ts";
import { TOLERANCE } from "./greedy.ts";
import { storedOpeningTotal } from "./openings.ts";
import { createSearch, optimalGuess, optimalTotalAfter } from "./optimal.ts";
import { guessesAt, type Position } from "./position.ts";

/** From the strongest to the weakest. */
export const METHODS = ["optimal", "heuristic", "sample"] as const;
export type Method = (typeof METHODS)[number];

export interface Grade {
  /** The graded guess itself, when none is better. */
  best: Code;
  /** The share of the best guess's progress that this one makes: 1 for the best, 0 for a wasted row. */
  share: number;
  method: Method;
}

export interface Coach {
  suggest(position: Position, work: number): { guess: Code; method: Method };
  grade(position: Position, guess: Code, work: number): Grade;
}

type Optimum = { guess: Code; total: number } | null;

const POSITION_WORK = 30_000_000;
/** A larger board no longer fits the processor's cache, and its games have more rows to grade. */
const LARGE_BOARD = 40_000;
/** A search is not begun when the secrets squared, times the board's codes, exceed this: it would not finish. */
const SEARCH_REACH = { full: 2.1e8, exact: 2e6 } as const;

/** The scorings that each method may spend on one position. */
export function workFor(space: CodeSpace): number {
  return space.all.length > LARGE_BOARD ? POSITION_WORK / 3 : POSITION_WORK;
}

/** A coach remembers what it has searched, so it serves one game. */
export function createCoach(): Coach {
  const search = createSearch(0);
  const optima = new WeakMap<Position, Optimum>();
  const estimates = new WeakMap<Position, Estimate & { progress: number }>();

  function optimumAt(position: Position): Optimum {
    if (!optima.has(position)) {
      const stored = storedOptimum(position);
      optima.set(position, stored ?? (isWithinReach(position) ? optimalGuess(search, position) : null));
    }
    return optima.get(position) ?? null;
  }

  function estimateAt(position: Position, work: number): Estimate & { progress: number } {
    const known = estimates.get(position);
    if (known) return known;
    const estimate = estimateGuess(position, work);
    const rated = { ...estimate, progress: progressOf(position, estimate.guess) };
    estimates.set(position, rated);
    return rated;
  }

  function gradeOptimally(position: Position, guess: Code, work: number): Grade | null {
    search.work = work;
    const optimum = optimumAt(position);
    if (!optimum) return null;
    search.work = Math.max(search.work, work / 2);
    const total = storedTotal(position, guess) ?? optimalTotalAfter(search, position, guess);
    if (total === null) return null;
    const share = 1 - (total - optimum.total) / position.secrets.length;
    return { best: share === 1 ? guess : optimum.guess, share, method: "optimal" };
  }

  function gradeByEstimate(position: Position, guess: Code, work: number): Grade {
    const { guess: best, progress: most, method } = estimateAt(position, work);
    const progress = progressOf(position, guess);
    // A sample can miss the player's own guess, which may be better than any that it found.
    if (progress >= most - TOLERANCE) return { best: guess, share: 1, method };
    return { best, share: progress / most, method };
  }

  return {
    suggest(position, work) {
      search.work = work;
      const optimum = optimumAt(position);
      return optimum ? { guess: optimum.guess, method: "optimal" } : estimateAt(position, work);
    },
    grade: (position, guess, work) =>
      gradeOptimally(position, guess, work) ?? gradeByEstimate(position, guess, work),
  };
}

function isWithinReach({ space, secrets }: Position): boolean {
  return secrets.length <= 3 || secrets.length ** 2 * space.all.length <= SEARCH_REACH[space.rules.feedback];
}

function storedTotal({ space, secrets }: Position, guess: Code): number | undefined {
  return secrets === space.all ? storedOpeningTotal(space, guess) : undefined;
}

function storedOptimum(position: Position): Optimum {
  if (storedTotal(position, 0) === undefined) return null;
  const openers = Array.from(guessesAt(position), (guess) => ({
    guess,
    total: storedTotal(position, guess) ?? Infinity,
  }));
  return openers.reduce((best, opener) => (opener.total < best.total ? opener : best));
}
