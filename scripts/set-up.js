// Installs and builds whatever is missing or out of date, so that a fresh clone needs only Node.
// It keeps to syntax that an old Node can read, or that Node could not be told what is needed.
import "../server/cli/require-node.js";
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

function run(message, command) {
  console.error(message);
  try {
    execSync(command, { stdio: ["ignore", 2, 2] });
  } catch {
    console.error(`"${command}" failed; its output is above.`);
    process.exit(1);
  }
}

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  run("Installing dependencies...", "npm ci --include=dev --ignore-scripts");
}

const sources = [
  "package-lock.json",
  "vite.config.ts",
  ...["shared", "server", "client", "locales", "scripts"].flatMap(filesIn),
];
const outputs = ["dist/client/index.html", "dist/server/cli.js", "dist/types/index.d.ts"];
if (Math.min(...outputs.map(changedAt)) < Math.max(...sources.map(changedAt))) {
  run("Building Pegrace...", "npm run --silent build");
}
