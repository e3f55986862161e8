// Builds the web app once for each language, into one folder. English is first, and empties it.
import { build, runnerImport } from "vite";

const { module } = await runnerImport("./scripts/languages/files.ts");
for (const language of ["en", ...module.translatedLanguages()]) {
  await build({ mode: language, logLevel: "warn" });
}
