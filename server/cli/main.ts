#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { solveCommand } from "./solve.ts";

const program = new Command("pegrace")
  .description("Crack codes together: in a browser, in a class, or in this terminal.")
  .version(manifest.version)
  .showHelpAfterError("Add --help to see how to use it.");

program.addCommand(solveCommand());

await program.parseAsync();
