import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { drawName, MAX_NAME_LENGTH } from "../../shared/protocol/names.ts";
import { tidyName } from "../../shared/protocol/tidy-name.ts";
import type { Random } from "../../shared/random.ts";
import { accept, type Parsed, refuse } from "../../shared/result.ts";
import { quote } from "../../shared/words.ts";
import { isSeated, type RoomState } from "./state.ts";

export { tidyName };

const rudeWords = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** What may stand around a rude word and leave it rude. Other letters make it a name, as in Hancock or Shital. */
const RUDE_BEFORE = /^(|mother|dumb|bull|big|fat|jack|dip|x+)$/;
const RUDE_AFTER = /^(|s|es|y|ty|t|ot|ots|er|ers|ed|ing|head|face|hole|bag|x+)$/;
const REAL_NAMES = new Set(["dick", "fanny", "phuc", "phuk", "cumming", "dyke"]);

export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase()
    .trim();
}

/** Checks a name for the seat `ownId`, or for a new one. */
export function parseName(state: RoomState, typed: string, ownId?: number): Parsed<string> {
  const name = tidyName(typed);
  if (nameKey(name) === "") return refuse("invalid_name", "name.empty");
  if ([...name].length > MAX_NAME_LENGTH) {
    return refuse("invalid_name", "name.too_long", { most: MAX_NAME_LENGTH });
  }
  if (!isTaken(state, name, ownId)) return accept(name);
  const suggestion = numbered(state, [...name].slice(0, MAX_NAME_LENGTH - 5).join(""));
  const { error } = refuse("name_taken", "name.taken", { name: quote(name), suggestion: quote(suggestion) });
  return { ok: false, error: { ...error, suggestion } };
}

export function freeName(state: RoomState, random: Random): string {
  for (let attempt = 0; attempt < 5; attempt++) {
    const name = drawName(random);
    if (!isTaken(state, name)) return name;
  }
  return numbered(state, drawName(random));
}

export function isRude(name: string): boolean {
  const words = name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").split(/[\s._-]+/);
  const spelledOut = words.every((word) => word.length === 1);
  return (spelledOut ? [words.join("")] : [...words, ...name.split(" ")]).some((word) =>
    isRudeWord(word.toLowerCase()),
  );
}

function isRudeWord(word: string): boolean {
  // A desk or student number, such as 455, is not a word in disguise.
  if (REAL_NAMES.has(word) || /^\d+$/.test(word)) return false;
  const letters = (text: string): string => text.replace(/\P{L}/gu, "");
  return (
    word.includes("fuck") ||
    rudeWords
      .getAllMatches(word)
      .some(
        ({ startIndex, endIndex }) =>
          RUDE_BEFORE.test(letters(word.slice(0, startIndex))) &&
          RUDE_AFTER.test(letters(word.slice(endIndex + 1))),
      )
  );
}

function isTaken(state: RoomState, name: string, ownId?: number): boolean {
  const key = nameKey(name);
  return state.seats.some((seat) => seat.nameKey === key && isSeated(seat) && seat.id !== ownId);
}

function numbered(state: RoomState, name: string): string {
  const taken = new Set(state.seats.filter(isSeated).map((seat) => seat.nameKey));
  let number = 2;
  while (taken.has(nameKey(`${name} ${number}`))) number++;
  return `${name} ${number}`;
}
