/**
 * Judges a name by English word lists. No list can be right: Dykes is a surname and "f u ck" is in no dictionary.
 * So there are three verdicts, and a teacher settles the one in the middle.
 */
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { tidyName } from "../../shared/protocol/tidy-name.ts";

export type NameVerdict = "fine" | "doubtful" | "rude";

const rudeWords = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** What may stand around a rude word and leave it rude. Other letters make it a name, as in Hancock or Shital. */
const RUDE_BEFORE = /^(|mother|dumb|bull|big|fat|jack|dip|suck|my|your|ur|x+)$/;
const RUDE_AFTER =
  /^(|s|z|es|y|ty|t|ot|ots|er|ers|ed|ing|head|face|hole|bag|boy|boi|girl|lord|king|master|lover|sucker|x+)$/;
/** Rude wherever they stand in a word. */
const ALWAYS_RUDE = /fuck|bitch|nigg(er|a(?!r))|faggot|asshole/;
/** Seldom the start of a name, though there are Slutskys and Wankhedes. */
const DOUBTFUL_START = /^(shit[^aeiou]|cunt|slut|whore|twat|wank|retard|hitler|nazis?$|kkk)/;
/** Names that a list of rude words catches, without their accents. */
const REAL_NAMES = new Set(
  "dick fanny phuc phuk cumming dyke dykes fu bich bic kok kuntz kunz dik titi dicks dicky abo".split(" "),
);
/** Somebody's name, and more often meant as an insult. */
const EITHER = new Set("cock cocks cum dicker fuk hooker kike semen".split(" "));
/** Surely a surname after "de" or "van". */
const SURNAME = /(^| )(de|van|den|der|le) (cock|coq|kock)(?= |$)/g;
/** A desk or student number, such as 455 or n165, is not a word in disguise. */
const NUMBER = /^(\d+|[a-z]?\d{3,})$/;

/** Cyrillic and Greek letters, each before the Latin one that it looks like in one case or the other. */
const LOOK_ALIKES = new Map(
  "аa вb еe кk мm нh оo рp сc тt уy хx іi јj ѕs ԁd αa βb εe ζz ηh ιi κk μm νn οo ρp τt υy χx"
    .split(" ")
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);
const LEET: Record<string, string> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  7: "t",
  "!": "i",
  "@": "a",
  $: "s",
};

/** Takes text in lower case. */
export function inLatinLetters(text: string): string {
  return text.replace(/[\u0370-\u052F]/g, (letter) => LOOK_ALIKES.get(letter) ?? letter);
}

export function judgeName(name: string): NameVerdict {
  const written = tidyName(name)
    .normalize("NFKD")
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "");
  const spaced = written.toLowerCase().replace(SURNAME, "");
  const parted = written
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(SURNAME, "");
  const pieces = parted.split(/[^\p{L}\p{N}\p{So}!@$]+/u).filter(Boolean);
  const words = [...pieces, ...spaced.split(" ")].filter(mayBeEnglish);
  if (words.some(isRudeWord) || isSpelledOut(pieces.filter(mayBeEnglish))) return "rude";

  const runTogether = plainLetters(pieces.filter(mayBeEnglish).join(""));
  const isDoubtful =
    ALWAYS_RUDE.test(runTogether) ||
    (pieces.length > 1 && RUDE_BEFORE.test(pieces[0] ?? "") && isListed(runTogether)) ||
    words.some((word) => EITHER.has(word) || DOUBTFUL_START.test(plainLetters(word)) || mixesScripts(word));
  return isDoubtful ? "doubtful" : "fine";
}

/** The lists would read Latin words into a name that is all in another alphabet. */
function mayBeEnglish(word: string): boolean {
  return !NUMBER.test(word) && !/^[\u0370-\u052F]{2,}$/.test(word);
}

function mixesScripts(word: string): boolean {
  return /[a-z][\u0370-\u052F]|[\u0370-\u052F][a-z]/.test(word);
}

function plainLetters(word: string): string {
  return inLatinLetters(word)
    .replace(/[\d!@$]/g, (sign) => LEET[sign] ?? "")
    .replace(/\P{L}/gu, "");
}

function isRudeWord(word: string): boolean {
  if (REAL_NAMES.has(word) || EITHER.has(word)) return false;
  return ALWAYS_RUDE.test(plainLetters(word)) || isListed(word) || isListed(inLatinLetters(word));
}

function isListed(word: string): boolean {
  const letters = (text: string): string => text.replace(/\P{L}/gu, "");
  return rudeWords
    .getAllMatches(word)
    .some(
      ({ startIndex, endIndex }) =>
        RUDE_BEFORE.test(letters(word.slice(0, startIndex))) &&
        RUDE_AFTER.test(letters(word.slice(endIndex + 1))),
    );
}

/** "f u ck" or "Mr sh it": a run of scraps that makes a rude word. Short syllables, as in "An Al", are names. */
function isSpelledOut(pieces: string[]): boolean {
  const runs = pieces.flatMap((_, start) =>
    [2, 3, 4, 5, 6, 7, 8]
      .filter((size) => start + size <= pieces.length)
      .map((size) => pieces.slice(start, start + size)),
  );
  return runs.some((run) => {
    const word = run.join("");
    const hasScrap = run.some((piece) => !/[aeiouy]/.test(piece));
    if (word.length < 4) return run.length === pieces.length && run.length > 2 && isRudeWord(word);
    // An initial beside a name, as in "Ana L", is no scrap.
    const isInitial = run.length === 2 && run.some((piece) => piece.length === 1);
    if (isInitial) return /^(fuck|shit|cunt|bitch|nigg)/.test(word) && word.length < 7;
    return hasScrap && run.every((piece) => piece.length < 4) && isRudeWord(word);
  });
}
