import { join } from "node:path";
import { Option } from "commander";
import envPaths from "env-paths";

export function dataOption(): Option {
  return new Option("--data <dir>", "the folder that holds the rooms")
    .env("PEGRACE_DATA")
    .default(envPaths("pegrace", { suffix: "" }).data);
}

export function journalFile(folder: string): string {
  return join(folder, "pegrace.db");
}
