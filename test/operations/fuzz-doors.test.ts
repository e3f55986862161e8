/** Against a real process, so that a crash shows. Its log must stay empty, since a caught bug is logged. */
import { once } from "node:events";
import { connect as dial } from "node:net";
import fc from "fast-check";
import { expect, test } from "vitest";
import { COMMANDS } from "../../shared/protocol/commands.ts";
import { HTTP_STATUS } from "../../shared/result.ts";
import { codeOf, connect, createRoom, http } from "../support/clients.ts";
import { serveProcess } from "../support/process.ts";

const FIELDS =
  "guess secret secrets round row game settings name playerId playerIds seconds step locked level requestId seatCode mode __proto__ constructor toString".split(
    " ",
  );
const plausible = fc.oneof(
  fc.integer({ min: -1, max: 4 }),
  fc.boolean(),
  fc.constantFrom("abcd", "race", "class", "easy", "bulls", [1], null),
);
const value = fc.oneof(
  { arbitrary: plausible, weight: 3 },
  fc.jsonValue({ maxDepth: 3 }),
  fc.string({ unit: "binary" }),
);
const payload = fc.oneof(
  { arbitrary: fc.dictionary(fc.constantFrom(...FIELDS), value, { maxKeys: 12 }), weight: 4 },
  value,
);
// These two would end the run early, by taking the room or the seat away.
const known = fc.constantFrom(
  ...Object.keys(COMMANDS).filter((name) => !/room:delete|player:leave/.test(name)),
);
const odd = fc.constantFrom(
  "__proto__",
  "constructor",
  "toString",
  "hasOwnProperty",
  "error",
  "",
  "no:such",
  7,
);
const DEEP = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;

async function target() {
  const server = await serveProcess();
  return {
    server,
    /** A new room's host, player or watcher, mid-round. */
    async actor(place) {
      const room = await createRoom(server, { mode: place % 2 ? "class" : "race" });
      const sam = await room.join("Sam");
      await room.host.must("round:start");
      return [room.host, sam, room.watcher][place % 3];
    },
    async isUnharmed() {
      expect(codeOf(await (await this.actor(0)).guess("abcd"))).toBe("ok");
      expect(server.run.stderr).toBe("");
    },
  };
}

function expectAnswer(answer) {
  expect(["ok", ...Object.keys(HTTP_STATUS).filter((code) => code !== "unavailable")]).toContain(
    codeOf(answer),
  );
  if (!answer.ok) expect(answer.error.message).toMatch(/^.{5,400}$/s);
}

test("every socket message with an ack is answered, and none without one does harm", async () => {
  const fuzzed = await target();
  const binary = fc.uint8Array().chain((bytes) => fc.constantFrom(bytes, { guess: bytes, game: bytes }));
  const message = fc.tuple(
    fc.oneof({ arbitrary: known, weight: 5 }, odd),
    fc.oneof({ arbitrary: payload, weight: 6 }, binary),
    value,
  );
  const seen = new Set();
  const property = fc.asyncProperty(
    fc.nat(5),
    fc.array(message, { minLength: 30 }),
    async (place, messages) => {
      const { socket, send } = await (await fuzzed.actor(place)).connect();
      for (const [name, given, notAnAck] of messages) {
        socket.emit(name).emit(name, given, notAnAck);
        const answer = await send(name, given);
        expectAnswer(answer);
        seen.add(codeOf(answer));
      }
      socket.close();
    },
  );
  await fc.assert(property, { numRuns: 40, endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(["ok", "invalid_request", "not_allowed", "wrong_phase"]));
  await fuzzed.isUnharmed();
});

test("every HTTP request is answered in JSON, with the status of its code", async () => {
  const fuzzed = await target();
  const body = fc.oneof(
    { arbitrary: payload.map((each) => JSON.stringify(each)), weight: 6 },
    fc.string(),
    fc.constantFrom(DEEP, `{"game":${DEEP}}`, undefined),
  );
  const path = fc.oneof(
    { arbitrary: known.map((name) => `rooms/CODE/${name.replace(":", "/")}`), weight: 4 },
    fc.constantFrom(
      "rooms",
      "rooms/CODE/players",
      "rooms/CODE?after=x&after=1",
      "rooms/%E0%A4%A",
      "rooms/CODE/__proto__/x",
      "rooms/__proto__",
    ),
  );
  const headers = fc.constantFrom(
    {},
    {},
    {},
    { "content-encoding": "gzip" },
    { "content-type": "text/plain; charset=x" },
    { authorization: "Bearer" },
  );
  const property = fc.asyncProperty(
    fc.nat(5),
    fc.array(fc.tuple(path, body, headers), { minLength: 25 }),
    async (place, requests) => {
      const { code, token } = await fuzzed.actor(place);
      for (const [route, body, headers] of requests) {
        const answer = await http(fuzzed.server, route.replace("CODE", code), { body, token, headers });
        expectAnswer(answer);
        const status = answer.ok ? 200 : HTTP_STATUS[answer.error.code];
        expect(answer.status).toBe(/no such route/.test(answer.error?.message) ? 404 : status);
      }
    },
  );
  await fc.assert(property, { numRuns: 30, endOnFailure: true });
  await fuzzed.isUnharmed();
});

test("odd handshakes are refused with a reason", async () => {
  const fuzzed = await target();
  const { code } = await fuzzed.actor(0);
  const property = fc.asyncProperty(
    fc.oneof(fc.constant(code), fc.string()),
    value.filter(Boolean),
    async (room, token) => {
      await expect(connect(fuzzed.server, room, token)).rejects.toMatchObject({
        code: expect.stringMatching(/bad_token|room_not_found/),
      });
    },
  );
  await fc.assert(property, { numRuns: 60 });
  await fuzzed.isUnharmed();
});

test("deep nesting is answered, and frames that break Socket.IO's own format cost only their connection", async () => {
  const fuzzed = await target();
  const host = await fuzzed.actor(0);
  const { engine } = (await host.connect()).socket.io;
  const answered = new Promise((resolve) =>
    engine.on("message", (text) => text.startsWith("399") && resolve(text)),
  );
  engine.write(`299["room:configure",{"game":${DEEP}}]`);
  expect(await answered).toMatch(/too_large|invalid_rules/);

  const tail = fc.constantFrom(
    "",
    "[]",
    "[{}]",
    '["disconnect"]',
    '[{"toString":1}]',
    '1-["x",{"_placeholder":true,"num":"splice"}]',
    "/other,",
    DEEP,
  );
  const frame = fc.oneof(
    fc.tuple(fc.nat(7), fc.oneof(tail, fc.string())).map((parts) => parts.join("")),
    fc.uint8Array(),
  );
  const property = fc.asyncProperty(fc.array(frame, { minLength: 1, maxLength: 3 }), async (frames) => {
    const { socket, send } = await host.connect();
    for (const each of frames) socket.io.engine.write(each);
    const outcome = await Promise.race([
      send("room:view").then(codeOf),
      once(socket, "disconnect").then(() => "closed"),
    ]).catch(() => "closed");
    expect(["ok", "closed"]).toContain(outcome);
    socket.close();
  });
  await fc.assert(property, { numRuns: 60, endOnFailure: true });
  await fuzzed.isUnharmed();
});

test("an offer of HTTP/2, as Java's client makes, is answered; a dropped upgrade does no harm", async () => {
  const fuzzed = await target();
  const open = (head, body = "") => {
    const line = dial(fuzzed.server.port, "127.0.0.1");
    line.write(
      `${head}\r\nHost: localhost\r\nConnection: Upgrade\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    );
    return line;
  };
  const stray = open("GET /elsewhere HTTP/1.1\r\nUpgrade: websocket");
  const java = open("POST /api/rooms HTTP/1.1\r\nUpgrade: h2c", '{"mode":"race"}');
  const [reply] = await Promise.race([once(java, "data"), once(java, "close")]);
  expect(String(reply)).toMatch(/^HTTP\/1.1 200/);
  java.destroy();
  await once(stray.resetAndDestroy(), "close");
  await fuzzed.isUnharmed();
});
