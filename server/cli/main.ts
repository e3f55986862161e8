#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { backupCommand } from "./backup.ts";
import { Failure } from "./failure.ts";
import { serveCommand } from "./serve.ts";
import { solveCommand } from "./solve.ts";

const program = new Command("pegrace")
  .description("Crack codes together: in a browser, in a class, or in this terminal.")
  .version(manifest.version)
  .showHelpAfterError("Add --help to see how to use it.");

for (const command of [serveCommand(), solveCommand(), backupCommand()]) program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
