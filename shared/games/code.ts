import { randomText, shuffled } from "../random.ts";
import { accept, type Parsed } from "../result.ts";
import { count, quote } from "../words.ts";
import type { Game } from "./game.ts";
import { countPins } from "./pairing.ts";
import type { CodeRules } from "./rules.ts";
import type { CodeScore } from "./score.ts";
import { areColors, COLOR_NAMES, describeSymbols, symbolName, symbolNoun } from "./symbols.ts";
import { badGuess, tidyTyped } from "./typed.ts";

const SEPARATORS = /[\s,;|/.\-–—"'“”‘’()[\]]+/;
const ANY_COLOR_NAME = new RegExp(Object.values(COLOR_NAMES).join("|"), "g");

export function codeGame(rules: Required<CodeRules>): Game {
  const { symbols, length, repeats, feedback } = rules;
  return {
    parse: (input) => parseCode(rules, input),
    resembles: (input) => resemblesCode(rules, input),
    draw: (random) =>
      repeats ? randomText(symbols, length, random) : shuffled(symbols, random).slice(0, length).join(""),
    scramble(secret, random) {
      const swapped = shuffled(symbols, random);
      const pegs = [...secret].map((symbol) => swapped[symbols.indexOf(symbol)]);
      return shuffled(pegs, random).join("");
    },
    score(secret, guess) {
      const pins = countPins(secret, guess);
      return feedback === "full" ? pins : { exact: pins.exact };
    },
    isSolved: (score) => "exact" in score && score.exact === length,
    describe: () =>
      [
        `${length} ${symbolNoun(symbols)}s from ${describeSymbols(symbols, "and")}`,
        repeats ? "repeats allowed" : "no repeats",
        ...(feedback === "exact" ? ["only exact pegs are told"] : []),
      ].join(", "),
    describeScore: (score) => describePins(symbols, score as CodeScore),
    spell: (guess) => [...guess].map((symbol) => symbolName(symbols, symbol)).join(" "),
  };
}

function describePins(symbols: string, { exact, misplaced }: CodeScore): string {
  if (misplaced !== undefined) return `${exact} exact, ${misplaced} out of place`;
  return `${count(exact, symbolNoun(symbols))} ${exact === 1 ? "is" : "are"} exactly right`;
}

function parseCode(
  { symbols, length, repeats }: Required<CodeRules>,
  input: string | number,
): Parsed<string> {
  if (typeof input === "number")
    return badGuess("Send a code as a string: a number loses its leading zeros.");
  const tidy = tidyTyped(input);
  if (!tidy.ok) return tidy;

  const noun = symbolNoun(symbols);
  const choices = (): string => describeSymbols(symbols, "or");
  const words = splitWords(tidy.value);
  if (words.length === 0) return badGuess(`That is empty. Give ${length} ${noun}s: ${choices()}.`);

  for (const word of words) {
    const stranger = [...pegsOf(symbols, word)].find((peg) => !symbols.includes(peg));
    if (stranger === undefined) continue;
    const culprit = noun === "color" && words.length > 1 ? word : stranger.toUpperCase();
    return badGuess(`${quote(culprit)} is not one of the ${noun}s. Use ${choices()}.`);
  }

  const code = pegsOf(symbols, words.join(" "));
  if (code.length !== length) {
    return badGuess(`That is ${count(code.length, noun)}, but the code's length is ${length}.`);
  }
  const twice = repeats ? undefined : [...code].find((peg, place) => code.indexOf(peg) !== place);
  if (twice)
    return badGuess(`${quote(symbolName(symbols, twice))} is there twice, but this game has no repeats.`);
  return accept(code);
}

/** Reads a sequence that belongs to no game: any letters or digits, and colour names for their initials. */
export function pegsAsTyped(input: string): Parsed<string> {
  const tidy = tidyTyped(input);
  if (!tidy.ok) return tidy;
  const pegs = splitWords(tidy.value)
    .map((word) => (Object.values(COLOR_NAMES).includes(word) ? word.charAt(0) : word))
    .join("");
  const stranger = /[^a-z0-9]/u.exec(pegs)?.[0];
  return stranger ? badGuess(`${quote(stranger)} is not a letter from A to Z or a digit.`) : accept(pegs);
}

function resemblesCode({ symbols, length }: Required<CodeRules>, input: string): boolean {
  const words = splitWords(input.toLowerCase());
  const pegs = [...pegsOf(symbols, words.join(" "))];
  const isCode = (text: string): boolean => [...text].every((peg) => symbols.includes(peg));
  const mostly = (parts: string[]): boolean => parts.filter(isCode).length * 2 >= parts.length;
  if (pegs.length === length || isCode(pegs.join(""))) return true;
  if (Math.abs(pegs.length - length) === 1 && mostly(pegs)) return true;
  return words.length >= length - 1 && mostly(words.map((word) => pegsOf(symbols, word)));
}

function splitWords(text: string): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

/** One character for each peg, with colour names cut to their initials. */
function pegsOf(symbols: string, text: string): string {
  const short = areColors(symbols) ? text.replace(ANY_COLOR_NAME, (name) => name.charAt(0)) : text;
  return short.replaceAll(" ", "");
}
