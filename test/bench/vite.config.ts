import { defineConfig } from "vite";

// Node 20 cannot run TypeScript, and a test runner's module wrappers would distort the timings.
export default defineConfig({ build: { outDir: ".bench", target: "node20" } });
