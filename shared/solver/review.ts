/** How a player reasoned, row by row. Skill is in the choice of a guess, and luck in the score that it met. */
import { brokenClues } from "../games/clues.ts";
import { gameFor } from "../games/game.ts";
import { type Range, rangeLeft } from "../games/number.ts";
import type { CodeRules, FullRules } from "../games/rules.ts";
import type { Row } from "../games/score.ts";
import { createCoach, METHODS, type Method, workFor } from "./coach.ts";
import { codeSpaceFor, makeCode, makeCodes, parseClue } from "./code-space.ts";
import { firstNumbers, halvingTotal, middleOf, sidesOf, sizeOf } from "./numbers.ts";
import { advance, startOf } from "./position.ts";
import { sizesOf } from "./split.ts";

/** A probe cannot be the secret but is a good question. A slip cannot be the secret and is not. */
export type Verdict = "best" | "good" | "weak" | "probe" | "slip";

export interface RowReview {
  /** Secrets possible before this row, and after it. */
  before: number;
  after: number;
  /** Those possible after it, if there are 12 or fewer. */
  left: string[];
  /** The first earlier row, from 1, which shows that this guess cannot be the secret. */
  brokenRow: number | null;
  verdict: Verdict;
  /** The row's own guess, when none is better. */
  best: string;
  /** From 0 for a wasted row to 100 for a best guess. */
  skill: number;
  /** From 0 to 100, and 50 on average whatever the guess. */
  luck: number;
  method: Method;
}

export interface Review {
  rows: RowReview[];
  /** Means over the rows, or null if there are none. Luck leaves out rows in which the secret was certain. */
  skill: number | null;
  luck: number | null;
  /** The weakest that any row needed. */
  method: Method;
}

/** A row as either kind of game measures it. */
interface Measured extends Pick<RowReview, "before" | "after" | "left" | "best" | "method"> {
  share: number;
  /** The sizes of the parts that the guess could have left, besides cracking the code. */
  parts: number[];
}

const MAX_LISTED = 12;
const GOOD_SKILL = 80;
const AVERAGE_LUCK = 50;
const FULL_EFFORT_POSITIONS = 6;
const LEAST_EFFORT = 0.02;

/** `rows` are the scores that `secret` really gave. */
export function review(rules: FullRules, secret: string, rows: readonly Row[]): Review {
  const game = gameFor(rules);
  // Scoring afresh keeps the secret among the possibilities, so that no position is empty.
  const played = rows.map(({ guess }) => ({ guess, score: game.score(secret, guess) }));
  const broken = brokenClues(game, played);
  const measured = rules.kind === "code" ? measureCodes(rules, played) : measureNumbers(rules, played);

  const reviewed = measured.map(({ share, parts, ...row }, place): RowReview => {
    const brokenRow = broken[place] ?? null;
    const skill = share >= 1 ? 100 : Math.max(0, Math.min(99, Math.round(100 * share)));
    const luck = luckOf(parts, row.before, played[place]?.guess === secret ? 0 : row.after);
    return { ...row, brokenRow, verdict: verdictFor(skill, brokenRow), skill, luck };
  });
  const lucks = reviewed.filter((row) => row.before > 1).map((row) => row.luck);
  return {
    rows: reviewed,
    skill: meanOf(reviewed.map((row) => row.skill)),
    luck: meanOf(lucks) ?? (rows.length > 0 ? AVERAGE_LUCK : null),
    method: METHODS.findLast((method) => reviewed.some((row) => row.method === method)) ?? "optimal",
  };
}

function measureCodes(rules: Required<CodeRules>, rows: readonly Row[]): Measured[] {
  const space = codeSpaceFor(rules);
  const coach = createCoach();
  let position = startOf(space);
  let positions = 1;
  /** Rows that told nothing in the current position. Measuring one again could mean a million scorings. */
  const wasted = new Map<string, Measured>();

  return rows.map((row) => {
    const repeated = wasted.get(row.guess);
    if (repeated) return repeated;
    const clue = parseClue(space, row);
    const before = position;
    const { best, share, method } = coach.grade(before, clue.guess, workFor(space) * effortAt(positions));
    position = advance(before, clue);
    const measured = {
      before: before.secrets.length,
      after: position.secrets.length,
      left: position.secrets.length <= MAX_LISTED ? makeCodes(space, position.secrets) : [],
      best: makeCode(space, best),
      method,
      share,
      parts: [...sizesOf(space, before.secrets, clue.guess).subarray(0, space.win)],
    };
    if (position === before) {
      wasted.set(row.guess, measured);
    } else {
      wasted.clear();
      positions++;
    }
    return measured;
  });
}

/** Later positions get less and less work, which bounds a game of 200 rows. */
function effortAt(position: number): number {
  return Math.max(LEAST_EFFORT, Math.min(1, (FULL_EFFORT_POSITIONS / position) ** 3));
}

function measureNumbers(start: Range, rows: readonly Row[]): Measured[] {
  let range = start;
  return rows.map((row) => {
    const before = sizeOf(range);
    const middle = String(middleOf(range));
    const [below, , above] = sidesOf(range, Number(row.guess));
    const share = (halvingTotal(before) - halvingTotal(below) - halvingTotal(above)) / before;
    range = rangeLeft(range, [row]);
    return {
      before,
      after: sizeOf(range),
      left: sizeOf(range) <= MAX_LISTED ? firstNumbers(range, MAX_LISTED) : [],
      best: share === 1 ? row.guess : middle,
      method: "optimal",
      share,
      parts: [below, above],
    };
  });
}

/** Of the secrets that were possible, the percentage that would have left more to do. Ties count as half. */
function luckOf(parts: number[], before: number, leftToDo: number): number {
  if (leftToDo === 0) return Math.round((100 * (before - 0.5)) / before);
  const worse = parts.reduce((sum, size) => sum + (size * (1 + Math.sign(size - leftToDo))) / 2, 0);
  return Math.round((100 * worse) / before);
}

function verdictFor(skill: number, brokenRow: number | null): Verdict {
  if (brokenRow !== null) return skill >= GOOD_SKILL ? "probe" : "slip";
  if (skill === 100) return "best";
  return skill >= GOOD_SKILL ? "good" : "weak";
}

function meanOf(values: number[]): number | null {
  return values.length === 0 ? null : Math.round(values.reduce((sum, value) => sum + value) / values.length);
}
