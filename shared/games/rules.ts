import { accept, type Parsed, type Reason, type ReasonParams, type Refusal, refuse } from "../result.ts";
import { quote } from "../words.ts";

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
/** How often a puzzle may be answered. */
export const PUZZLE_ANSWERS = 3;
export const MAX_MAGNITUDE = 1e9;

const code = { kind: "code", length: 4, repeats: true, feedback: "full", maxGuesses: 10 } as const;
const number = { kind: "number", min: 1, maxGuesses: null } as const;

export const PRESETS = {
  letters: { ...code, symbols: "abcdef" },
  colors: { ...code, symbols: "rbgwy" },
  "colors-exact": { ...code, symbols: "rbgwy", feedback: "exact", maxGuesses: null },
  super: { ...code, symbols: "abcdefgh", length: 5, maxGuesses: 12 },
  bulls: { ...code, symbols: "0123456789", repeats: false },
  starter: { ...code, symbols: "rbgy", length: 3 },
  "number-easy": { ...number, max: 5 },
  "number-medium": { ...number, max: 20 },
  "number-difficult": { ...number, max: 1000 },
} as const satisfies Record<string, FullRules>;

export type PresetId = keyof typeof PRESETS;
export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];

export function rowLimit(rules: FullRules): number {
  return rules.maxGuesses ?? MAX_ROWS;
}

export function countSecrets(rules: FullRules): number {
  if (rules.kind === "number") return rules.max - rules.min + 1;
  let secrets = 1;
  for (let place = 0; place < rules.length; place++)
    secrets *= rules.symbols.length - (rules.repeats ? 0 : place);
  return secrets;
}

export function sameRules(one: FullRules, other: FullRules): boolean {
  return Object.entries(one).every(([key, value]) => other[key as keyof FullRules] === value);
}

/** Reads a preset's id or a rules object. */
export function parseRules(game: unknown): Parsed<FullRules> {
  if (typeof game === "string") return parsePreset(game);
  if (typeof game !== "object" || game === null) return bad("rules.not_a_game");
  const fields = game as Record<string, unknown>;
  const { kind, maxGuesses = kind === "code" ? code.maxGuesses : null } = fields;
  if (maxGuesses !== null && !isWithin(maxGuesses, 1, MAX_ROWS)) {
    return bad("rules.bad_max_guesses", { most: MAX_ROWS });
  }
  if (kind === "code") return parseCodeRules(fields, maxGuesses);
  if (kind === "number") return parseNumberRules(fields, maxGuesses);
  return bad("rules.bad_kind");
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
    : bad("rules.unknown_preset", { typed: quote(typed), choices: { anyOf: PRESET_IDS } });
}

function parseCodeRules(fields: Record<string, unknown>, maxGuesses: number | null): Parsed<FullRules> {
  const { length, repeats = code.repeats, feedback = code.feedback } = fields;
  const symbols =
    typeof fields.symbols === "string" ? fields.symbols.toLowerCase().replace(/[\s,;]/g, "") : "";
  if (!/^[a-z0-9]{2,10}$/.test(symbols)) return bad("rules.bad_symbols");
  if (new Set(symbols).size < symbols.length) return bad("rules.repeated_symbol");
  if (!isWithin(length, 3, 6)) return bad("rules.bad_length");
  if (typeof repeats !== "boolean") return bad("rules.bad_repeats");
  if (feedback !== "full" && feedback !== "exact") return bad("rules.bad_feedback");
  if (!repeats && symbols.length < length) {
    return bad("rules.too_few_symbols", { length });
  }
  return accept({ kind: "code", symbols, length, repeats, feedback, maxGuesses });
}

function parseNumberRules(fields: Record<string, unknown>, maxGuesses: number | null): Parsed<FullRules> {
  const { min, max } = fields;
  if (!isWithin(min, -MAX_MAGNITUDE, MAX_MAGNITUDE) || !isWithin(max, -MAX_MAGNITUDE, MAX_MAGNITUDE)) {
    return bad("rules.bad_range");
  }
  if (min > max) return bad("rules.reversed_range");
  return accept({ kind: "number", min, max, maxGuesses });
}

function isWithin(value: unknown, low: number, high: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= low && value <= high;
}

function bad<Key extends Reason>(reason: Key, ...params: ReasonParams<Key>): Refusal {
  return refuse("invalid_rules", reason, ...params);
}
