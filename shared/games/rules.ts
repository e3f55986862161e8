import { accept, type Parsed, type Refusal, refuse } from "../result.ts";
import { listOf, quote } from "../words.ts";

export interface CodeRules {
  kind: "code";
  symbols: string;
  length: number;
  repeats?: boolean;
  feedback?: "full" | "exact";
  maxGuesses?: number | null;
}

export interface NumberRules {
  kind: "number";
  min: number;
  max: number;
  maxGuesses?: number | null;
}

export type Rules = CodeRules | NumberRules;

/** Rules that were checked, with every default filled in. */
export type FullRules = Required<CodeRules> | Required<NumberRules>;

/** Where "no limit" stops. */
export const MAX_ROWS = 200;
export const MAX_MAGNITUDE = 1e9;

const code = { kind: "code", length: 4, repeats: true, feedback: "full", maxGuesses: 10 } as const;
const number = { kind: "number", min: 1, maxGuesses: null } as const;

export const PRESETS = {
  letters: { ...code, symbols: "abcdef" },
  colors: { ...code, symbols: "rbgwy" },
  "colors-exact": { ...code, symbols: "rbgwy", feedback: "exact", maxGuesses: null },
  super: { ...code, symbols: "abcdefgh", length: 5, maxGuesses: 12 },
  bulls: { ...code, symbols: "0123456789", repeats: false },
  "number-easy": { ...number, max: 5 },
  "number-medium": { ...number, max: 20 },
  "number-difficult": { ...number, max: 1000 },
} as const satisfies Record<string, FullRules>;

export type PresetId = keyof typeof PRESETS;
export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];

export function rowLimit(rules: FullRules): number {
  return rules.maxGuesses ?? MAX_ROWS;
}

export function sameRules(one: FullRules, other: FullRules): boolean {
  return Object.entries(one).every(([key, value]) => other[key as keyof FullRules] === value);
}

/** Reads a preset's id or a rules object. */
export function parseRules(game: unknown): Parsed<FullRules> {
  if (typeof game === "string") return parsePreset(game);
  if (typeof game !== "object" || game === null) return bad("A game is a preset's id or a rules object.");
  const fields = game as Record<string, unknown>;
  const { kind, maxGuesses = kind === "code" ? code.maxGuesses : null } = fields;
  if (maxGuesses !== null && !isWithin(maxGuesses, 1, MAX_ROWS)) {
    return bad(`The number of guesses (maxGuesses) must be from 1 to ${MAX_ROWS}, or no limit (null).`);
  }
  if (kind === "code") return parseCodeRules(fields, maxGuesses);
  if (kind === "number") return parseNumberRules(fields, maxGuesses);
  return bad('The kind of game must be "code" or "number".');
}

function parsePreset(typed: string): Parsed<FullRules> {
  const spelled = typed
    .trim()
    .toLowerCase()
    .replace("colour", "color")
    .replace(/[\s_]+/g, "-");
  const id = PRESET_IDS.find((preset) => preset === spelled);
  return id
    ? accept(PRESETS[id])
    : bad(`There is no game ${quote(typed)}. Choose ${listOf(PRESET_IDS, "or")}.`);
}

function parseCodeRules(fields: Record<string, unknown>, maxGuesses: number | null): Parsed<FullRules> {
  const { length, repeats = code.repeats, feedback = code.feedback } = fields;
  const symbols =
    typeof fields.symbols === "string" ? fields.symbols.toLowerCase().replace(/[\s,;]/g, "") : "";
  if (!/^[a-z0-9]{2,10}$/.test(symbols)) return bad("The symbols must be 2 to 10 letters (A–Z) or digits.");
  if (new Set(symbols).size < symbols.length) return bad("List each of the symbols only once.");
  if (!isWithin(length, 3, 6)) return bad("The code's length must be from 3 to 6 pegs.");
  if (typeof repeats !== "boolean") return bad("repeats must be true or false.");
  if (feedback !== "full" && feedback !== "exact") return bad('feedback must be "full" or "exact".');
  if (!repeats && symbols.length < length) {
    return bad(`Without repeats, a code of ${length} pegs needs at least ${length} symbols.`);
  }
  return accept({ kind: "code", symbols, length, repeats, feedback, maxGuesses });
}

function parseNumberRules(fields: Record<string, unknown>, maxGuesses: number | null): Parsed<FullRules> {
  const { min, max } = fields;
  if (!isWithin(min, -MAX_MAGNITUDE, MAX_MAGNITUDE) || !isWithin(max, -MAX_MAGNITUDE, MAX_MAGNITUDE)) {
    return bad("The lowest and highest numbers (min, max) must be whole, and within a billion of zero.");
  }
  if (min > max) return bad("The lowest number (min) must not be above the highest (max).");
  return accept({ kind: "number", min, max, maxGuesses });
}

function isWithin(value: unknown, low: number, high: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= low && value <= high;
}

function bad(message: string): Refusal {
  return refuse("invalid_rules", message);
}
