/** The translations on disk: one flat JSON file for each language. */
import { readdirSync, readFileSync } from "node:fs";
import type { Catalogue } from "../../shared/messages/speaker.ts";

export const fileOf = (language: string): string => `locales/${language}.json`;

export function translatedLanguages(): string[] {
  return readdirSync("locales")
    .flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? [])
    .filter((language) => language !== "en")
    .sort();
}

export function readLanguage(language: string): Catalogue {
  return JSON.parse(readFileSync(fileOf(language), "utf8"));
}
