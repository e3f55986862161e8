/** The languages that the web app was built in, and which of them a request asks for. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Request } from "express";
import type { Catalogue } from "../../shared/messages/speaker.ts";

export interface Language {
  tag: string;
  html: string;
  /** What the server itself says in this language: previews of links, and generated names. */
  words: Catalogue;
}

export type Languages = [english: Language, ...others: Language[]];

export function loadLanguages(folder: string): Languages {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  const load = (tag: string, page = `index.${tag}.html`): Language => ({
    tag,
    html: read(page),
    words: JSON.parse(read(`words.${tag}.json`)),
  });
  const others = readdirSync(folder).flatMap((name) => /^index\.(.+)\.html$/.exec(name)?.[1] ?? []);
  return [load("en", "index.html"), ...others.sort().map((tag) => load(tag))];
}

/** The address decides, then the switch's cookie, then the browser's own list. */
export function chooseLanguage(languages: Languages, request: Request): Language {
  const cookie = /(?:^|;\s*)pegrace-lang=([\w-]+)/.exec(request.headers.cookie ?? "")?.[1];
  const wishes = [request.query.lang, cookie, ...request.acceptsLanguages()];
  for (const wish of wishes) {
    if (typeof wish !== "string") continue;
    const language =
      languages.find(({ tag }) => tag.toLowerCase() === wish.toLowerCase()) ??
      languages.find(({ tag }) => withoutRegion(tag) === withoutRegion(wish));
    if (language) return language;
  }
  return languages[0];
}

function withoutRegion(tag: string): string {
  return tag.toLowerCase().replace(/-.*/, "");
}
