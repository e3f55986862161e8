import { expect, test } from "vitest";
import { createRoom, link } from "../support/clients.ts";
import { startRelay } from "../support/relay.ts";
import { testServer } from "../support/server.ts";

const silence = (near, far) => near.unpipe() && far.unpipe();

/** Runs `act` when the server is about to send the first match. */
const before = (pattern, act) => (near, far) => {
  far.unpipe().on("data", function pass(bytes) {
    if (!pattern.test(bytes)) return near.write(bytes);
    far.off("data", pass);
    act(near, far, bytes);
  });
  far.resume();
};
const accepting = (act) =>
  before(/Switching Protocols/, (near, far, bytes) => {
    near.write(bytes.subarray(0, bytes.indexOf("\r\n\r\n") + 4));
    act(near, far);
  });

test.each([
  ["lets a WebSocket's upgrade hang", before(/Switching Protocols/, silence)],
  ["accepts a WebSocket and goes silent", accepting(silence)],
  ["accepts a WebSocket and closes it", accepting((near) => near.end())],
  ["goes silent after the server's first message", before(/40\{"sid"/, silence)],
  ["closes a WebSocket after the server's first message", before(/40\{"sid"/, (near) => near.end())],
  ["goes silent at a WebSocket's first answer", before(/43\d+\[/, silence)],
])("a student plays behind a filter that %s", { timeout: 40_000 }, async (_what, meddle) => {
  const server = await testServer();
  const room = await createRoom(server, { mode: "class" });
  const { token } = await room.join("Sam");
  await room.host.must("round:start", { secret: "abcc" });
  const school = await startRelay(server.port);
  let meddled = 0;
  school.filterWebSockets((near, far) => {
    meddled++;
    meddle(near, far);
  });

  const sam = await link(school, room.code, token);
  expect(await sam.guess("adef", 1, 1)).toMatchObject({ ok: true });
  expect(sam.view.you.rows).toHaveLength(1);
  expect(meddled).toBeGreaterThan(0);
});
