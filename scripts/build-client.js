// Builds the web app once for each language, into one folder. English is first, and empties it.
import { build, runnerImport } from "vite";

// Importing with Vite would otherwise set this to "development", and Lit's debugging code would be built in.
process.env.NODE_ENV = "production";
const { module } = await runnerImport("./scripts/languages/files.ts");
for (const language of ["en", ...module.translatedLanguages()]) {
  await build({ mode: language, logLevel: "warn" });
}
