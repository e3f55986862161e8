import { expect, test } from "vitest";
import { shortName } from "../../../client/screens/projector/short-names.ts";

test.each([
  [
    ["Christopher Anderson", "Christopher Andrews", "Christopher", "Noah Schneider"],
    ["C. Anderson", "C. Andrews", "Christopher", "Noah Schneider"],
  ],
  [
    ["Christopher Anderson", "Christopher Anderson 2"],
    ["Christopher Anderson", "Christo… 2"],
  ],
  [
    ["Sam Lee", "Sam Lee 2"],
    ["Sam Lee", "Sam Lee 2"],
  ],
])("%j are told apart on the projector", (names, shown) => {
  expect(names.map((name) => shortName(name, names, 11))).toEqual(shown);
});
