import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameFor } from "../../shared/games/game.ts";
import { PUZZLE_LEVELS, puzzleRefusal } from "../../shared/games/puzzle-levels.ts";
import { PRESETS } from "../../shared/games/rules.ts";
import { describeStep } from "../../shared/messages/describe-step.ts";
import { blankNotes, strike } from "../../shared/solver/deduction/notes.ts";
import { makePuzzle } from "../../shared/solver/deduction/puzzle.ts";
import { notesAfter, stepsFrom } from "../../shared/solver/deduction/steps.ts";
import { codesFitting, notesFor, subsetsOf } from "../support/plain-deduction.ts";
import { seededRandom } from "../support/random.ts";
import { anyBoard, anyGame, LARGEST, rowsFor } from "../support/solver-games.ts";

const { letters, bulls } = PRESETS;
const anyPuzzle = fc
  .tuple(anyBoard(1300), fc.constantFrom(...PUZZLE_LEVELS), fc.nat())
  .map(([rules, level, seed]) => ({ rules, ...makePuzzle(rules, level, seededRandom(seed)) }));

/** Holds each step against the brute force, and returns the last notes. */
function checkSteps(rules, rows) {
  let notes = blankNotes(rules);
  for (const step of stepsFrom(rules, rows)) {
    const cited = step.rows.map((row) => rows[row - 1]);
    const left = codesFitting(rules, cited, notes);
    expect(step.rulesOut.length).toBeGreaterThan(0);
    for (const { slot, symbol } of step.rulesOut) {
      expect(notes[slot - 1]).toContain(symbol);
      expect(left.filter((code) => code[slot - 1] === symbol)).toEqual([]);
    }
    for (const fewer of cited.length > 0 ? subsetsOf(rows, cited.length - 1) : []) {
      expect(notesFor(rules, codesFitting(rules, fewer, notes))).toEqual(notes);
    }
    expect(describeStep(step)).toMatch(/^[A-Z][^{}]*\.$/);
    notes = strike(notes, step.rulesOut);
  }
  return notes;
}

const counted = ({ exact, misplaced = 0 }) => ({
  exact,
  misplaced,
  pins: exact + misplaced,
  all: `${exact} ${misplaced}`,
});

/** What each sentence claims of a supposed code. */
const CLAIMS = {
  "why.too_many": ({ row, what, count }, code, told) => told(code, row)[what] > count,
  "why.too_few": ({ row, what, count }, code, told) => told(code, row)[what] < count,
  "why.exact_costs": ({ row, exact, count }, code, told) =>
    told(code, row).exact !== exact || told(code, row).misplaced > count,
  "why.exact_starves": ({ row }, code, _told, fits) => !fits(code, row),
  "why.chain": ({ one, other, peg: [{ params }] }, code, _told, fits) =>
    !fits(code, code[params.slot - 1] === params.symbol.toLowerCase() ? other : one),
};

describe("steps", () => {
  test("each follows from its rows, no fewer rows would do, and they end at all that can be known", () => {
    fc.assert(
      fc.property(anyGame(1300, 6), ({ rules, rows }) => {
        const known = notesFor(rules, codesFitting(rules, rows));
        expect(checkSteps(rules, rows)).toEqual(known);
        expect(notesAfter(rules, rows)).toEqual(known);
      }),
      { numRuns: 150 },
    );
  });

  test("a pattern's sentence claims no more than follows", () => {
    const seen = new Set();
    fc.assert(
      fc.property(anyPuzzle, ({ rules, secret, given }) => {
        for (const { key, params } of [...stepsFrom(rules, given)].flatMap((step) => step.because)) {
          seen.add(key);
          const holds = ({ params }) => secret[params.slot - 1] === params.symbol.toLowerCase();
          const inSecret = (symbol) => secret.includes(symbol.toLowerCase());
          if (key === "why.so_it_has" || key === "why.that_leaves")
            expect(params.pegs.every(holds)).toBe(true);
          if (key === "why.so_cross_out") expect(params.pegs.some(holds)).toBe(false);
          if (key === "why.so_it_has_no") expect(params.symbols.anyOf.some(inSecret)).toBe(false);
          if (key === "why.pins_forced") expect(params.symbols.every(inSecret)).toBe(true);
          if (key === "why.so_slot_is")
            expect(params.symbols.anyOf).toContain(secret[params.slot[0] - 1].toUpperCase());
        }
      }),
      { numRuns: 150 },
    );
    expect(seen.size).toBeGreaterThan(20);
  });

  test("what a sentence says would go wrong does go wrong, for every code that it supposes", () => {
    const seen = new Set();
    fc.assert(
      fc.property(anyPuzzle, ({ rules, given }) => {
        let notes = blankNotes(rules);
        for (const { rulesOut, because } of stepsFrom(rules, given)) {
          const supposed = codesFitting(rules, [], notes).filter((code) =>
            rulesOut.some(({ slot, symbol }) => code[slot - 1] === symbol),
          );
          for (const { key, params } of because.filter(({ key }) => key in CLAIMS)) {
            seen.add(key);
            const told = (code, row) => counted(gameFor(rules).score(code, given[row - 1].guess));
            const fits = (code, row) => told(code, row).all === counted(given[row - 1].score).all;
            expect(supposed.filter((code) => !CLAIMS[key](params, code, told, fits))).toEqual([]);
          }
          notes = strike(notes, rulesOut);
        }
      }),
      { numRuns: 200 },
    );
    expect(seen.size).toBeGreaterThanOrEqual(4);
  });

  test.each([
    ["ccdd", ["aabb"], "Row 1 earned no pins. So the code has no A or B."],
    [
      "bbaa",
      ["aabb"],
      "Row 1 earned all 4 pins, so the code is made of just those pegs. So the code has no C, D, E or F.",
    ],
    [
      "bcde",
      ["aaab"],
      "Row 1 has nothing exact. So cross out A in slot 1, A in slot 2, A in slot 3 and B in slot 4.",
    ],
    [
      "abfd",
      ["acde", "abde"],
      "Rows 1 and 2 differ only in slot 2, and row 2 has 1 more exact. So the code has B in slot 2.",
    ],
    [
      "abcf",
      ["abed", "abee"],
      "Rows 1 and 2 differ only in slot 4, and have the same number exact. So cross out D in slot 4 and E in slot 4.",
    ],
    [
      "acbd",
      ["aabb", "ccdd"],
      "Rows 1 and 2 have no peg in common, and earned 4 pins between them. That is the whole code. So the code has no E or F.",
    ],
  ])("%s after %s: %s", (secret, guesses, text) => {
    const [first] = stepsFrom(letters, rowsFor(letters, secret, guesses));
    expect(describeStep(first)).toBe(text);
  });

  test("a game without repeats has steps that need no row", () => {
    const [step] = stepsFrom(bulls, [], ["7", ...blankNotes(bulls).slice(1)]);
    expect(step.rows).toEqual([]);
    expect(describeStep(step)).toBe("The code has 7 in slot 1, and nothing repeats. So no other slot is 7.");
  });

  test("when the work runs out on the largest board, the step is still sound", () => {
    const rules = { ...LARGEST, feedback: "exact" };
    const random = seededRandom(3);
    const secret = gameFor(rules).draw(random);
    const guesses = Array.from({ length: 400 }, () => gameFor(rules).draw(random));
    const rows = rowsFor(rules, secret, guesses).filter(({ score }) => score.exact === 1);
    const [step] = stepsFrom(rules, rows.slice(0, 40));
    expect(step.rows.length).toBeGreaterThan(2);
    const cited = step.rows.map((row) => rows[row - 1]);
    const known = notesAfter(rules, cited);
    expect(strike(known, step.rulesOut)).toEqual(known);
  });
});

describe("puzzles", () => {
  test("the rows leave one code, none is spare or the secret, and the level is the widest step", () => {
    fc.assert(
      fc.property(anyPuzzle, ({ rules, secret, given, level }) => {
        expect(codesFitting(rules, given)).toEqual([secret]);
        expect(given.map((row) => row.guess)).not.toContain(secret);
        for (const { guess } of given) expect(gameFor(rules).parse(guess).ok).toBe(true);
        for (const fewer of subsetsOf(given, given.length - 1)) {
          expect(codesFitting(rules, fewer).length).toBeGreaterThan(1);
        }
        expect(checkSteps(rules, given).join("")).toBe(secret);
        const widest = Math.max(...[...stepsFrom(rules, given)].map((step) => step.rows.length));
        expect(level).toBe(PUZZLE_LEVELS[Math.min(widest, 3) - 1]);
      }),
      { numRuns: 100 },
    );
  });

  describe.each(["letters", "colors", "bulls", "super"])("on %s", (id) => {
    test.each(PUZZLE_LEVELS)("%s is reached", (level) => {
      expect(makePuzzle(PRESETS[id], level, seededRandom(1)).level).toBe(level);
    });
  });

  test("a given secret gets clues made for it, the same for the same seed", () => {
    const puzzle = makePuzzle(letters, "medium", seededRandom(5), "ffab");
    expect(codesFitting(letters, puzzle.given)).toEqual(["ffab"]);
    expect(makePuzzle(letters, "medium", seededRandom(5), "ffab")).toEqual(puzzle);
  });

  test("a board with no puzzle of a level gives the nearest", () => {
    const tiny = { ...letters, symbols: "ab", length: 3 };
    expect(makePuzzle(tiny, "hard", seededRandom(1)).level).toBe("medium");
  });

  test("a source of chance that is stuck still makes a puzzle", () => {
    const { secret, given } = makePuzzle(letters, "easy", () => 0);
    expect(codesFitting(letters, given)).toEqual([secret]);
  });

  test.each([
    [PRESETS["number-easy"], "puzzle.needs_codes"],
    [LARGEST, "puzzle.too_many_codes"],
  ])("rules that can have none are refused", (rules, reason) => {
    expect(puzzleRefusal(rules).error.reason).toBe(reason);
    expect(() => makePuzzle(rules, "easy", seededRandom(1))).toThrow(RangeError);
  });
});
