/**
 * Counts characters, where a character is a Unicode code point. Adding text only fills a table of
 * frequencies, and every question is answered from that table, so the loop over the text stays small.
 */
import { quote } from "../words.ts";

export interface CharacterCounts {
  total: number;
  /** A-Z and a-z only. */
  letters: number;
  /** 0-9 only. */
  digits: number;
  other: number;
  /** One count for each character that was asked about, in the order asked. */
  each: number[];
}

const FIRST_HIGH = 0xd800;
const FIRST_LOW = 0xdc00;
const FIRST_PAIRED = 0x10000;

export class CharacterCounter {
  /** Doubles, since a stream can hold more than 2^32 of one character. */
  private readonly singles = new Float64Array(FIRST_PAIRED);
  /** Code points that take two UTF-16 units. */
  private readonly pairs = new Map<number, number>();
  private lastUnit = 0;
  private total = 0;

  /** Text may be cut anywhere, even inside a surrogate pair. */
  add(text: string): void {
    const { singles } = this;
    let previous = this.lastUnit;
    for (let place = 0; place < text.length; place++) {
      const unit = text.charCodeAt(place);
      if (isHalf(unit, FIRST_LOW) && isHalf(previous, FIRST_HIGH)) this.joinPair(previous, unit);
      else (singles[unit] as number)++;
      previous = unit;
    }
    this.lastUnit = previous;
    this.total += text.length;
  }

  /** Throws a RangeError if an item of a list is not exactly one character. */
  counts(each: string | readonly string[] = ""): CharacterCounts {
    const { total } = this;
    const letters = this.countBetween("A", "Z") + this.countBetween("a", "z");
    const digits = this.countBetween("0", "9");
    const asked = [...each].map((character) => this.countOf(character));
    return { total, letters, digits, other: total - letters - digits, each: asked };
  }

  /** Every character seen, most frequent first, then in code point order. */
  frequencies(): { character: string; count: number }[] {
    const seen = [...this.pairs];
    this.singles.forEach((count, point) => {
      if (count > 0) seen.push([point, count]);
    });
    return seen
      .sort(([onePoint, one], [otherPoint, other]) => other - one || onePoint - otherPoint)
      .map(([point, count]) => ({ character: String.fromCodePoint(point), count }));
  }

  /** The high half was counted alone, since the text might have ended there. */
  private joinPair(high: number, low: number): void {
    const point = FIRST_PAIRED + ((high - FIRST_HIGH) << 10) + (low - FIRST_LOW);
    this.pairs.set(point, (this.pairs.get(point) ?? 0) + 1);
    (this.singles[high] as number)--;
    this.total--;
  }

  private countOf(character: string): number {
    const point = character.codePointAt(0);
    if (point === undefined || String.fromCodePoint(point) !== character) {
      throw new RangeError(`${quote(character)} is not one character (one Unicode code point).`);
    }
    return this.singles[point] ?? this.pairs.get(point) ?? 0;
  }

  private countBetween(first: string, last: string): number {
    const run = this.singles.subarray(first.charCodeAt(0), last.charCodeAt(0) + 1);
    return run.reduce((sum, count) => sum + count, 0);
  }
}

export function countCharacters(text: string, each?: string | readonly string[]): CharacterCounts {
  const counter = new CharacterCounter();
  counter.add(text);
  return counter.counts(each);
}

function isHalf(unit: number, first: number): boolean {
  return (unit & 0xfc00) === first;
}

/** Controls, marks and spaces cannot be seen alone. */
export function isUnseen(character: string): boolean {
  return /[\p{C}\p{M}\p{Z}]/u.test(character);
}

/** Such as U+0301. */
export function codePointName(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}
