/** The hot path: how one guess splits a list of secrets into parts, one for each score. */
import { type Clue, type Code, type CodeSpace, type Codes, scoreNumber } from "./code-space.ts";

/** The size of each part, by score. */
export type Sizes = Int32Array;

/** What rating a guess costs besides scoring it, in scorings. Work is counted in this unit throughout. */
export const GUESS_OVERHEAD = 10;

function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  // At most six bits are set, so the nibbles add up without a carry.
  return Math.imul(nibbles, 0x11111111) >>> 28;
}

function countDifferentPegs(one: number, other: number): number {
  const difference = one ^ other;
  const flags = ((((difference & 0x777777) + 0x777777) | difference) >> 3) & 0x111111;
  return Math.imul(flags, 0x11111111) >>> 28;
}

export function scoreCodes(space: CodeSpace, secret: Code, guess: Code): number {
  const { pegs, fewCounts, manyCounts, countMask } = space;
  const few = (fewCounts[secret] ?? 0) & (fewCounts[guess] ?? 0) & countMask;
  const many = (manyCounts[secret] ?? 0) & (manyCounts[guess] ?? 0) & countMask;
  const exact = space.rules.length - countDifferentPegs(pegs[secret] ?? 0, pegs[guess] ?? 0);
  return scoreNumber(exact, countBits(few) + countBits(many));
}

export function createSizes(space: CodeSpace): Sizes {
  return new Int32Array(space.win + 1);
}

/** Fills `sizes`. Gives up, and returns false, as soon as a part outgrows `cap`. */
export function tally(
  space: CodeSpace,
  secrets: Codes,
  guess: Code,
  sizes: Sizes,
  cap = secrets.length,
): boolean {
  // Here and in `keepFitting`, `scoreCodes` is spelt out to hold the guess's words outside the loop.
  const { pegs, fewCounts, manyCounts, countMask } = space;
  const { length } = space.rules;
  const guessPegs = pegs[guess] ?? 0;
  const guessFew = (fewCounts[guess] ?? 0) & countMask;
  const guessMany = (manyCounts[guess] ?? 0) & countMask;
  for (let score = 0; score < sizes.length; score++) sizes[score] = 0;
  for (let at = 0; at < secrets.length; at++) {
    const secret = secrets[at] ?? 0;
    let common = countBits(guessFew & (fewCounts[secret] ?? 0));
    if (guessMany !== 0) common += countBits(guessMany & (manyCounts[secret] ?? 0));
    const score = scoreNumber(length - countDifferentPegs(guessPegs, pegs[secret] ?? 0), common);
    const size = (sizes[score] ?? 0) + 1;
    if (size > cap) return false;
    sizes[score] = size;
  }
  return true;
}

export function sizesOf(space: CodeSpace, secrets: Codes, guess: Code): Sizes {
  const sizes = createSizes(space);
  tally(space, secrets, guess, sizes);
  return sizes;
}

/** The parts that are left to crack: none is empty, and none holds the guess itself. */
export function split(space: CodeSpace, secrets: Codes, guess: Code): Codes[] {
  const byScore: number[][] = [];
  for (const secret of secrets) {
    if (secret === guess) continue;
    const score = scoreCodes(space, secret, guess);
    byScore[score] ??= [];
    byScore[score].push(secret);
  }
  return byScore.filter(Boolean).map((part) => new Int32Array(part));
}

let scratch = new Int32Array(0);

/** The secrets that fit a clue. It is the same list when they all do. */
export function keepFitting(space: CodeSpace, secrets: Codes, { guess, score }: Clue): Codes {
  if (scratch.length < secrets.length) scratch = new Int32Array(secrets.length);
  const { pegs, fewCounts, manyCounts, countMask } = space;
  const { length } = space.rules;
  const guessPegs = pegs[guess] ?? 0;
  const guessFew = (fewCounts[guess] ?? 0) & countMask;
  const guessMany = (manyCounts[guess] ?? 0) & countMask;
  const kept = scratch;
  let size = 0;
  for (let at = 0; at < secrets.length; at++) {
    const secret = secrets[at] ?? 0;
    let common = countBits(guessFew & (fewCounts[secret] ?? 0));
    if (guessMany !== 0) common += countBits(guessMany & (manyCounts[secret] ?? 0));
    const earned = scoreNumber(length - countDifferentPegs(guessPegs, pegs[secret] ?? 0), common);
    // Always writing, and counting a match by arithmetic, spares a branch that cannot be predicted.
    kept[size] = secret;
    size += (((earned ^ score) & 63) - 1) >>> 31;
  }
  return size === secrets.length ? secrets : kept.slice(0, size);
}

export function hasCode(codes: Codes, code: Code): boolean {
  let low = 0;
  let high = codes.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((codes[middle] ?? 0) < code) low = middle + 1;
    else high = middle;
  }
  return codes[low] === code;
}
