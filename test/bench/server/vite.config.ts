import { defineConfig } from "vite";

const HERE = "test/bench/server";

// Built beside its own node_modules, so that Colyseus runs as it was published.
export default defineConfig({
  build: {
    outDir: `${HERE}/.bench`,
    target: "node22",
    rolldownOptions: {
      input: ["main", "probe", "bystander", "colyseus-server"].map((name) => `${HERE}/${name}.ts`),
      external: [/^@colyseus\//, "ws"],
    },
  },
});
