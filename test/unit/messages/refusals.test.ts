import { expect, test } from "vitest";
import { explain } from "../../../client/messages/voice.ts";
import { gameFor } from "../../../shared/games/game.ts";
import { PRESETS } from "../../../shared/games/rules.ts";
import { readSecretList } from "../../../shared/games/secret-list.ts";
import type { Problem, Refusal } from "../../../shared/result.ts";

const { error } = readSecretList(gameFor(PRESETS.colors), "rrgb\nrrgz") as Refusal;
const received: Problem = JSON.parse(JSON.stringify({ ...error, message: "As the server put it." }));

test("a refusal holds its cause as data", () => {
  expect(error).toMatchObject({
    reason: "list.bad_line",
    params: { line: 2, cause: { key: "code.unknown_symbol" } },
  });
});

test("the browser words a refusal from its reason and parameters", () => {
  expect(explain(received)).toBe(
    'Line 2, "rrgz": "Z" is not one of the colors. Use red, blue, green, white or yellow.',
  );
});

test.each([
  ["reason", { reason: "newer.reason" }],
  ["cause", { params: { ...error.params, cause: { key: "newer.cause", params: {} } } }],
  ["set of parameters", { params: {} }],
])("the browser falls back on the message for an unknown %s", (_what, change) => {
  expect(explain({ ...received, ...change })).toBe("As the server put it.");
});
