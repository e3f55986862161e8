/** The number game in closed form: a range of two billion is never listed. */
import type { Range } from "../games/number.ts";

export function sizeOf({ min, max }: Range): number {
  return Math.max(0, max - min + 1);
}

export function middleOf({ min, max }: Range): number {
  return Math.floor((min + max) / 2);
}

export function firstNumbers(range: Range, most: number): string[] {
  return Array.from({ length: Math.min(most, sizeOf(range)) }, (_, place) => String(range.min + place));
}

/** How many numbers of the range lie below the guess, on it, and above it. */
export function sidesOf({ min, max }: Range, guess: number): [below: number, on: number, above: number] {
  return [
    sizeOf({ min, max: Math.min(max, guess - 1) }),
    guess >= min && guess <= max ? 1 : 0,
    sizeOf({ min: Math.max(min, guess + 1), max }),
  ];
}

export function halvingWorst(size: number): number {
  return 32 - Math.clz32(size);
}

/** Guesses summed over a range. Halving fills a binary tree level by level, so nothing takes fewer. */
export function halvingTotal(size: number): number {
  const levels = halvingWorst(size);
  return levels * (size + 1) - 2 ** levels + 1;
}

/** The guesses that are as good as the middle: those that leave every level of the tree full but its last. */
export function optimalNumbers(range: Range): Range {
  const size = sizeOf(range);
  const lastLevel = 2 ** (halvingWorst(size) - 1);
  const leastEachSide = Math.max(Math.ceil(lastLevel / 2) - 1, size - lastLevel);
  return { min: range.min + leastEachSide, max: range.max - leastEachSide };
}
