import { defineConfig, type UserConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { parseCatalogues } from "./scripts/parse-catalogues.ts";

const client: UserConfig = {
  root: "client",
  // Relative asset paths let one build be served under any sub-path.
  base: "./",
  plugins: [
    parseCatalogues(),
    compression({ include: /\.(js|css|svg)$/, algorithms: ["gzip", "brotliCompress"] }),
  ],
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    // Inlined data: URLs would need a looser Content-Security-Policy.
    assetsInlineLimit: 0,
    // The first with <dialog>, :has() and dvh. Many school iPads can go no further than iOS 15.
    target: ["safari15.4", "ios15.4", "chrome108", "edge108", "firefox121"],
  },
  worker: { format: "es", plugins: () => [parseCatalogues()] },
};

const server: UserConfig = {
  build: {
    outDir: "dist/server",
    target: "node20",
    rolldownOptions: {
      input: {
        cli: "server/cli/bin.ts",
        library: "shared/index.ts",
        thinker: "server/thinking/tasks.ts",
        "journal-writer": "server/journal/sqlite-worker.ts",
      },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : client));
