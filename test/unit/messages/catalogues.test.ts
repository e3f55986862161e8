import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { TAGS } from "../../../client/messages/voice.ts";
import type { Catalogue } from "../../../shared/messages/speaker.ts";

const catalogues = Object.entries(
  import.meta.glob<Catalogue>("/{client,shared,server}/**/*.en.ts", { eager: true, import: "default" }),
);
const source = Object.values(
  import.meta.glob<string>(["/{client,shared,server}/**/*.ts", "/client/index.html", "!**/*.en.ts"], {
    eager: true,
    import: "default",
    query: "?raw",
  }),
).join("\n");

test("no two catalogues share a key", () => {
  const keys = catalogues.flatMap(([, words]) => Object.keys(words));
  expect(keys.length).toBeGreaterThan(100);
  expect(keys.filter((key, place) => keys.indexOf(key) !== place)).toEqual([]);
});

describe.each(catalogues)("%s", (_path, words) => {
  test("every sentence parses", () => {
    for (const [key, sentence] of Object.entries(words)) {
      expect(() => new IntlMessageFormat(sentence, "en"), key).not.toThrow();
    }
  });

  test("every tag is one that the browser can draw", () => {
    const tags = Object.values(words).flatMap((sentence) => sentence.match(/(?<=<\/)\w+/g) ?? []);
    expect(tags.filter((tag) => !(tag in TAGS))).toEqual([]);
  });

  test("every key is used", () => {
    expect(
      Object.keys(words).filter((key) => !source.includes(`"${key}"`) && !source.includes(`[${key}]`)),
    ).toEqual([]);
  });
});
