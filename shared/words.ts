/** Numbers, times and quotations for any language. `count`, `listOf` and `ordinal` are the terminal's English. */
import { LOCALE } from "./messages/locale.ts";

export function formatNumber(value: number, decimals?: number): string {
  return value.toLocaleString(LOCALE, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** `count(1, "guess", "guesses")` is "1 guess". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? one : many}`;
}

export function listOf(items: string[], joiner: "and" | "or" = "and"): string {
  const type = joiner === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

export function ordinal(place: number): string {
  const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
  return `${place}${suffixes[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}

/** Minutes and seconds, as on a stopwatch. */
export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const two = (count: number): string => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes <= 60
    ? `${minutes}:${two(seconds)}`
    : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/** Someone's input inside a message: cut short, with nothing that a terminal would obey. */
export function quote(input: string): string {
  const characters = [...input.replace(/\p{C}/gu, "\uFFFD")];
  return `"${characters.slice(0, 24).join("")}${characters.length > 24 ? "…" : ""}"`;
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
