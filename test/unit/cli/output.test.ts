import { expect, test } from "vitest";
import { printable } from "../../../server/cli/output.ts";

test.each([
  ["\x1b[2JSam", "\uFFFD[2JSam"],
  ["\x9b2JSam\x07", "\uFFFD2JSam\uFFFD"],
  ["Sam\r\nYou won", "Sam\uFFFD\uFFFDYou won"],
  ["\u202EmaS", "\uFFFDmaS"],
  ["Zoë 李 👩‍🚀", "Zoë 李 👩‍🚀"],
])("the name %j is printed with nothing that a terminal obeys", (name, printed) => {
  expect(printable(name)).toBe(printed);
});
