import { IntlMessageFormat } from "intl-messageformat";
import type { Plugin } from "vite";
import { type Catalogue, isPlain } from "../shared/messages/speaker.ts";

const PARSER = "@formatjs/icu-messageformat-parser";

/** Turns each catalogue's sentences into syntax trees, so that a browser downloads no parser. */
export function parseCatalogues(): Plugin {
  return {
    name: "parse-catalogues",
    // The development server bundles dependencies by itself, and can keep the parser.
    apply: "build",
    config: () => ({
      resolve: { alias: [{ find: new RegExp(`^${PARSER}$`), replacement: `${PARSER}/no-parser.js` }] },
    }),
    transform: {
      filter: { id: /\/messages\/[\w-]+\.[\w-]+\.ts$/ },
      async handler(code) {
        // A catalogue imports nothing, and its types are gone by now, so it runs as it is.
        const loaded: { default: Catalogue } = await import(
          `data:text/javascript,${encodeURIComponent(code)}`
        );
        const parsed = Object.entries(loaded.default).map(([key, sentence]) => [
          key,
          isPlain(sentence) ? sentence : new IntlMessageFormat(sentence, "en").getAst(),
        ]);
        return { code: `export default ${JSON.stringify(Object.fromEntries(parsed))};`, map: null };
      },
    },
  };
}
