// Node cannot run TypeScript by itself before version 22, so Vite runs the command.
import { runnerImport } from "vite";

const { module } = await runnerImport("./scripts/languages/command.ts");
process.exitCode = module.checkLanguages(process.argv.slice(2)) ? 0 : 1;
