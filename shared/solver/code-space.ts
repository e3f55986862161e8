/**
 * Every code of a game, packed so that scoring is a few operations on whole words.
 *
 * A code is its pegs read as a number in base `symbols.length`, so numeric order is the order of the symbols.
 * Its symbol counts are kept in unary, one bit for "has a first A", one for "has a second A" and so on: the
 * pegs that two codes have in common are then the bits that they share.
 */
import type { CodeRules } from "../games/rules.ts";
import type { CodeScore, Row } from "../games/score.ts";
import { type Cache, createCache } from "./cache.ts";

export type Code = number;
/** In ascending order. Lists are shared between positions, so none is changed once made. */
export type Codes = Int32Array;

export interface CodeSpace {
  rules: Required<CodeRules>;
  all: Codes;
  /** By code: four bits a peg, the first peg highest. */
  pegs: Int32Array;
  /** By code: ten bits each for a symbol's first, second and third peg. */
  fewCounts: Int32Array;
  /** By code: the same for its fourth, fifth and sixth. */
  manyCounts: Int32Array;
  /** All ones, or zero when pegs out of place are not told. */
  countMask: number;
  /** Scores are numbered from 0 up to this one, which cracks the code. */
  win: number;
  /** Lists of guesses that symmetry.ts has worked out. */
  guessLists: Cache<number, Codes>;
}

/** A row as the solver reads it. */
export interface Clue {
  guess: Code;
  score: number;
}

export const MAX_SYMBOLS = 10;
/** No secret earns this score. */
const IMPOSSIBLE = -1;
const CACHED_CODES = 1_500_000;
const spaces = createCache<string, CodeSpace>(CACHED_CODES, (space) => Math.max(space.pegs.length, 200_000));

export function codeSpaceFor(rules: Required<CodeRules>): CodeSpace {
  const key = [rules.symbols, rules.length, rules.repeats, rules.feedback].join();
  return spaces.get(key) ?? spaces.put(key, createCodeSpace(rules));
}

function createCodeSpace(rules: Required<CodeRules>): CodeSpace {
  const { symbols, length, repeats, feedback } = rules;
  const size = symbols.length ** length;
  const pegs = new Int32Array(size);
  const fewCounts = new Int32Array(size);
  const manyCounts = new Int32Array(size);
  const all = new Int32Array(size);
  let code = 0;
  let allowed = 0;

  function extend(place: number, packed: number, few: number, many: number): void {
    if (place === length) {
      pegs[code] = packed;
      fewCounts[code] = few;
      manyCounts[code] = many;
      if (repeats || few >> MAX_SYMBOLS === 0) all[allowed++] = code;
      code++;
      return;
    }
    for (let symbol = 0; symbol < symbols.length; symbol++) {
      const inFew = nextCountBit(few, symbol);
      const inMany = inFew === 0 ? nextCountBit(many, symbol) : 0;
      extend(place + 1, (packed << 4) | symbol, few | inFew, many | inMany);
    }
  }
  extend(0, 0, 0, 0);

  const isFull = feedback === "full";
  return {
    rules,
    all: all.subarray(0, allowed),
    pegs,
    fewCounts,
    manyCounts,
    countMask: isFull ? -1 : 0,
    win: scoreNumber(length, isFull ? length : 0),
    guessLists: createCache(CACHED_CODES, (codes) => codes.length),
  };
}

/** The lowest of a symbol's three bits that is still clear, or 0. */
function nextCountBit(counts: number, symbol: number): number {
  const clear = ~counts & (0x10_04_01 << symbol);
  return clear & -clear;
}

/** Exact pegs never outnumber common ones, so a triangle numbers the scores without gaps. */
export function scoreNumber(exact: number, common: number): number {
  return ((common * (common + 1)) >> 1) + exact;
}

export function parseCode({ rules: { symbols } }: CodeSpace, text: string): Code {
  let code = 0;
  for (const symbol of text) code = code * symbols.length + symbols.indexOf(symbol);
  return code;
}

/** The symbol at each place, as its index in `rules.symbols`. */
export function pegsOf({ pegs, rules: { length } }: CodeSpace, code: Code): number[] {
  const symbols: number[] = [];
  for (let shift = 4 * (length - 1); shift >= 0; shift -= 4) symbols.push(((pegs[code] ?? 0) >> shift) & 15);
  return symbols;
}

export function makeCode(space: CodeSpace, code: Code): string {
  return pegsOf(space, code)
    .map((symbol) => space.rules.symbols[symbol])
    .join("");
}

export function makeCodes(space: CodeSpace, codes: Codes): string[] {
  return Array.from(codes, (code) => makeCode(space, code));
}

export function parseClue(space: CodeSpace, row: Row): Clue {
  const guess = parseCode(space, row.guess);
  const { exact, misplaced = 0 } = row.score as CodeScore;
  const common = space.countMask & (exact + misplaced);
  // Scores copied from a physical board can be anything.
  const isScore = exact >= 0 && misplaced >= 0 && Math.max(exact, common) <= space.rules.length;
  return { guess, score: isScore ? scoreNumber(exact, common) : IMPOSSIBLE };
}
