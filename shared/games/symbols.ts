import { listOf } from "../words.ts";

export const COLOR_NAMES: Readonly<Record<string, string>> = {
  r: "red",
  b: "blue",
  g: "green",
  w: "white",
  y: "yellow",
  o: "orange",
  p: "purple",
};

/** Whether every symbol is a colour's initial. Such pegs wear that colour and answer to its name. */
export function areColors(symbols: string): boolean {
  return [...symbols].every((symbol) => symbol in COLOR_NAMES);
}

export function symbolNoun(symbols: string): "color" | "digit" | "letter" | "symbol" {
  if (areColors(symbols)) return "color";
  if (/^\d+$/.test(symbols)) return "digit";
  return /\d/.test(symbols) ? "symbol" : "letter";
}

export function symbolName(symbols: string, symbol: string): string {
  return (areColors(symbols) && COLOR_NAMES[symbol]) || symbol.toUpperCase();
}

/** "A–F" for a run, otherwise a list. */
export function describeSymbols(symbols: string, joiner: "and" | "or"): string {
  const names = [...symbols].map((symbol) => symbolName(symbols, symbol));
  const isRun = [...symbols].every((symbol, place) => symbol.charCodeAt(0) === symbols.charCodeAt(0) + place);
  return isRun && names.length > 3 ? `${names[0]}–${names.at(-1)}` : listOf(names, joiner);
}
