import { MAX_NAME_LENGTH } from "./names.ts";

/** Control characters, and the marks that would reorder the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069\uFEFF]/gu;
/** Blanks that are not white space to Unicode: Braille's empty cell, Hangul's fillers and music's null note. */
const BLANKS = /[\s\u2800\u115F\u1160\u3164\uFFA0\u{1D159}]/gu;

export function tidyName(typed: string): string {
  // Normalising a long run of accents takes quadratic time, and so much is too long for a name anyway.
  return typed
    .slice(0, 25 * MAX_NAME_LENGTH)
    .replace(BLANKS, " ")
    .replace(UNPRINTABLE, "")
    .normalize("NFC")
    .replace(/ +/g, " ")
    .trim();
}
