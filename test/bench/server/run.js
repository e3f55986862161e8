/** `npm run bench`: installs what only this benchmark needs, builds it and Pegrace, and runs it. */
import { execSync, spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const HERE = "test/bench/server";

if (Number.parseInt(process.versions.node, 10) < 22) {
  console.error(
    `npm run bench needs Node 22 or later, since Colyseus does, and this is ${process.version}.\n` +
      "Put a newer Node first on PATH and run it again. Both servers will run on that Node.",
  );
  process.exit(1);
}

const changedAt = (file) => statSync(`${HERE}/${file}`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json"))
  execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd: HERE, stdio: "inherit" });
execSync(`npm run -s build && npx vite build --ssr -c ${HERE}/vite.config.ts -l warn`, { stdio: "inherit" });

const { status } = spawnSync(process.execPath, [`${HERE}/.bench/main.js`, ...process.argv.slice(2)], {
  stdio: "inherit",
});
process.exit(status ?? 1);
