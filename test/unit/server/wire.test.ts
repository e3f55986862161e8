import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** Before you change one, check that what server/socket/wire.ts reaches into is still there. */
const CHECKED = { "socket.io": "4.8.4", "socket.io-parser": "4.2.8", "engine.io": "6.6.13", ws: "8.23.4" };
const read = (file) => JSON.parse(readFileSync(file, "utf8"));

test.each(Object.entries(CHECKED))("%s is pinned at %s, whose private parts we use", (name, version) => {
  expect(read("package.json").dependencies[name]).toBe(version);
  const copies = Object.entries(read("package-lock.json").packages).filter(([path]) =>
    path.endsWith(`node_modules/${name}`),
  );
  expect(copies.map(([, copy]) => copy.version)).toEqual([version]);
});
