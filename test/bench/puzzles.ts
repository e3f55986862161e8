/** The solver benchmark's sections on deduction. */
import { execFileSync } from "node:child_process";
import { gameFor } from "../../shared/games/game.ts";
import { PUZZLE_LEVELS } from "../../shared/games/puzzle-levels.ts";
import { PRESETS } from "../../shared/games/rules.ts";
import { defaultSettings } from "../../shared/protocol/settings.ts";
import { shuffled } from "../../shared/random.ts";
import { blankNotes, strike } from "../../shared/solver/deduction/notes.ts";
import { makePuzzle } from "../../shared/solver/deduction/puzzle.ts";
import { hint } from "../../shared/solver/hint.ts";
import { seededRandom } from "../support/random.ts";
import { LARGEST, rivalGame } from "../support/solver-games.ts";
import { median, timed, verdict } from "./timing.ts";

const { letters, bulls } = PRESETS;
const FIVE_OF_TEN = { ...LARGEST, length: 5 };
const STUDENTS = 30;
const COUNTDOWN_MS = defaultSettings("class").countdownSeconds * 1000;

const MADE = [
  ["letters", letters, 50],
  ["colors-exact", PRESETS["colors-exact"]],
  ["bulls", bulls],
  ["super", PRESETS.super, 1000],
  ["5 of 10", FIVE_OF_TEN],
] as const;

/** The same puzzle with its slots and its symbols in another order, as scramble deals it. */
function disguised(rules, { secret, given }, random) {
  const slots = shuffled(Array(rules.length).keys(), random);
  const symbols = shuffled(rules.symbols, random);
  const recast = (code) => slots.map((slot) => symbols[rules.symbols.indexOf(code[slot])]).join("");
  return {
    secret: recast(secret),
    given: given.map(({ guess, score }) => ({ guess: recast(guess), score })),
  };
}

export function puzzles(): object[] {
  return MADE.flatMap(([board, rules, targetMs = Infinity]) =>
    PUZZLE_LEVELS.map((level) => {
      const random = seededRandom(1);
      const runs = Array.from({ length: STUDENTS }, () => timed(() => makePuzzle(rules, level, random)));
      const times = runs.map((run) => run.ms);
      const dealing = timed(() => runs.map(() => disguised(rules, runs[0].value, random)));
      const slowestMs = Math.max(...times);
      const shuffled30Ms = slowestMs + dealing.ms;
      const isInTime = median(times) <= targetMs && (targetMs === Infinity || shuffled30Ms <= COUNTDOWN_MS);
      return {
        board,
        level,
        reached: runs.filter((run) => run.value.level === level).length,
        rows: median(runs.map((run) => run.value.given.length)),
        medianMs: median(times),
        slowestMs,
        shuffled30Ms,
        separate30Ms: times.reduce((sum, ms) => sum + ms),
        speed: verdict(isInTime),
      };
    }),
  );
}

export const COLD_HINT = "cold-hint";

export function runColdHint(request: string): void {
  const { rules, rows, notes, given } = JSON.parse(request);
  console.log(timed(() => hint(rules, rows, notes, { given })).ms);
}

/** Every hint at a board, from blank notes to the suggested guess, each in a process of its own. */
function coldHints(rules, rows, given?): number[] {
  const times = [];
  for (let notes = blankNotes(rules); ; ) {
    const args = [process.argv[1], COLD_HINT, JSON.stringify({ rules, rows, notes, given })];
    times.push(Number(execFileSync(process.execPath, args, { encoding: "utf8" })));
    const next = hint(rules, rows, notes, { given });
    if (!("step" in next)) return times;
    notes = strike(notes, next.step.rulesOut);
  }
}

const HINTED = [
  ["letters", letters, 3, 300],
  ["super", PRESETS.super, 1],
  ["6 of 10", LARGEST, 1],
] as const;

/** In games at their second, third and fourth rows, and in a puzzle of each level where the board has any. */
export function hints(): object[] {
  return HINTED.map(([board, rules, games, targetMs = Infinity]) => {
    const random = seededRandom(1);
    const times = Array.from({ length: games }).flatMap(() => {
      const rows = rivalGame(rules, gameFor(rules).draw(random), "medium", random).slice(0, -1);
      const made = rules === LARGEST ? [] : PUZZLE_LEVELS.map((level) => makePuzzle(rules, level, random));
      return [
        ...[1, 2, 3].flatMap((size) => coldHints(rules, rows.slice(0, size))),
        ...made.flatMap(({ given }) => coldHints(rules, [], given)),
      ];
    });
    const slowestMs = Math.max(...times);
    return {
      board,
      hints: times.length,
      medianMs: median(times),
      slowestMs,
      speed: verdict(slowestMs <= targetMs),
    };
  });
}
