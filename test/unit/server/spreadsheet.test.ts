import Papa from "papaparse";
import { expect, test } from "vitest";
import { csvLines } from "../../../server/reports/spreadsheet.ts";

const NAMES = ["=1+1", "x;=1+1;", "x,=1+1,", 'x;"=1+1', "x\t@A1", "x\n-1+1", "x;;+1"];

test.each([
  [",", ","],
  [",", ";"],
  [";", ";"],
  [";", ","],
  [",", "\t"],
])("written with %j and opened with %j, no cell is a formula", (written, opened) => {
  const lines = NAMES.map((name) => csvLines([[1, name, 2]], written));
  const cells = lines.flatMap((line) => Papa.parse(line, { delimiter: opened }).data.flat());
  expect(cells.length).toBeGreaterThanOrEqual(NAMES.length);
  expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
});

test("ordinary text and numbers are unchanged, and only a file's start has the byte-order mark", () => {
  expect(csvLines([["Lovelace, Ada", "a;b", "Zoë", -5, null]], ",")).toBe(
    '"Lovelace, Ada","a;b",Zoë,-5,\r\n',
  );
  expect(csvLines([["a", "b"]], ";", { bom: true })).toBe("\uFEFFa;b\r\n");
});
