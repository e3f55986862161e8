import { pino } from "pino";
import { expect, test } from "vitest";
import { networkAddresses } from "../../server/network.ts";
import { codeOf, createRoom, http, member } from "../support/clients.ts";
import { createStore, intercepted } from "../support/journals.ts";
import { testServer } from "../support/server.ts";

const PUBLIC_URL = new URL("https://school.example/pegrace/");

test("both doors take our own pages and programs, and no other origin", async () => {
  const server = await testServer({ publicUrl: PUBLIC_URL });
  const { host } = await createRoom(server, { mode: "race" });
  for (const [origin, allowed] of [
    [new URL(server.url).origin, true],
    [PUBLIC_URL.origin, true],
    ["http://school.example", false],
    ["https://school.example.other.example", false],
    ["null", false],
  ]) {
    const headers = { origin, "x-forwarded-host": "school.example.other.example" };
    expect(codeOf(await http(server, "server", { headers }))).toBe(allowed ? "ok" : "not_allowed");
    for (const transport of ["websocket", "polling"]) {
      const connecting = host.connect({ transports: [transport], extraHeaders: headers });
      expect(await connecting.then(Boolean, () => false), `${origin} by ${transport}`).toBe(allowed);
    }
  }
});

test.each([
  [undefined, false],
  [new URL("http://192.168.1.20:3000/"), false],
  [PUBLIC_URL, true],
])("with the public URL %s the policy is strict, and asking for HTTPS is %s", async (publicUrl, secure) => {
  const { headers } = await fetch((await testServer({ publicUrl })).url);
  const policy = headers.get("content-security-policy");
  expect(policy).toMatch(/default-src 'none'.*script-src 'self';.*frame-ancestors 'none'/);
  expect(policy).not.toMatch(/unsafe|\*|data:|https?:/);
  expect(policy).not.toContain("upgrade-insecure-requests");
  expect(headers.has("strict-transport-security")).toBe(secure);
});

test("a sub-path works whether or not the proxy strips it", async () => {
  const server = await testServer({ publicUrl: PUBLIC_URL });
  const { host } = await createRoom({ url: `${server.url}pegrace/` }, { mode: "race" });
  expect((await host.link()).view).toEqual((await member(server, host.code, host).link()).view);
});

test("a sub-path that is typed without its last slash leads to the app", async () => {
  const server = await testServer({ publicUrl: PUBLIC_URL });
  const response = await fetch(`${server.url}pegrace`, { redirect: "manual" });
  expect(response.headers.get("location")).toBe("/pegrace/");
});

test.each([
  [[], "rate_limited"],
  [["10.0.0.0/8"], "rate_limited"],
  [["loopback"], "ok"],
])("trusting %j, a second forwarded address is %s on both doors", async (trustedProxies, outcome) => {
  const server = await testServer({ trustedProxies, limits: { perAddress: { points: 1, seconds: 3600 } } });
  const { code, watcher } = await createRoom(server, { mode: "class" });
  const from = (list) => ({ "x-forwarded-for": list });
  const ask = async (list) => codeOf(await http(server, `rooms/${code}`, { headers: from(list) }));
  expect(await ask("192.0.2.1")).toBe("ok");
  expect(await ask("192.0.2.2")).toBe(outcome);
  expect(
    await watcher.connect({ extraHeaders: from("192.0.2.3") }).then(
      () => "ok",
      (error) => error.code,
    ),
  ).toBe(outcome);
  // Only the last address is the proxy's word; the client wrote the rest.
  expect(await ask("192.0.2.9, 192.0.2.1")).toBe("rate_limited");
});

test("at debug level the log is JSON, and holds no token, secret, guess or name", async () => {
  const lines = [];
  const store = await createStore("SQLite");
  const journal = await store.open();
  const append = (...given) =>
    given[2][0].guess === "vvuuvv" ? Promise.reject(new Error("disk I/O error")) : journal.append(...given);
  const log = pino({ level: "debug" }, { write: (line) => lines.push(line) });
  const server = await testServer({ log, journal: intercepted(journal, { append }) });
  const game = { kind: "code", symbols: "uvwxyz", length: 6 };
  const room = await createRoom(server, { mode: "class", game, secrets: ["zyxwzy"] });
  const sam = await room.join("Samantha");
  await room.host.must("round:start");
  await (await sam.connect()).send("round:guess", { guess: "uuvvuu" });
  await sam.guess("vvuuvv");
  await room.host.send("round:start", '{"secret":"zyxwzy"');
  await member(server, room.code, { token: `${sam.token}x` }).get();
  const damaged = await createRoom(server, { mode: "class" });
  store.put(damaged.code, 2, '{"secret":"zyxwzy"');
  await damaged.host.get();
  await room.host.must("room:delete");

  const failed = "the journal failed";
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual([
    "room created",
    failed,
    "room created",
    failed,
    "room deleted",
  ]);
  for (const hidden of [room.host.token, sam.token, "zyxwzy", "uuvvuu", "vvuuvv", "Samantha"])
    expect(lines.join("")).not.toContain(hidden);
});

test("metrics are off by default, need their token, and count what happened", async () => {
  expect((await fetch(`${(await testServer()).url}metrics`)).status).toBe(404);
  const server = await testServer({ metricsToken: "sesame" });
  const ask = (token) => fetch(`${server.url}metrics`, { headers: { authorization: `Bearer ${token}` } });
  const scrape = async () => (await (await ask("sesame")).text()).split("\n");
  expect((await ask("wrong")).status).toBe(401);
  const room = await createRoom(server, { mode: "race" });
  const host = await room.host.connect();
  for (const name of ["round:start", "round:guess", "made:up"]) await host.send(name);
  expect(await scrape()).toEqual(
    expect.arrayContaining([
      'pegrace_commands_total{command="round:start",result="ok"} 1',
      'pegrace_commands_total{command="round:guess",result="invalid_request"} 1',
      'pegrace_commands_total{command="unknown",result="invalid_request"} 1',
      "pegrace_commit_seconds_count 1",
      "pegrace_open_rooms 1",
      "pegrace_sockets 1",
    ]),
  );
  await room.host.must("room:delete");
  await expect.poll(scrape).toEqual(expect.arrayContaining(["pegrace_open_rooms 0", "pegrace_sockets 0"]));
});

test("the addresses offered to phones are those listened on, with the likeliest first", () => {
  const at = (address, fields) => ({ address, family: "IPv4", internal: false, ...fields });
  const interfaces = {
    lo: [at("127.0.0.1", { internal: true })],
    docker0: [at("172.17.0.1")],
    eth0: [at("169.254.3.4")],
    wlan0: [at("fe80::1", { family: "IPv6" }), at("192.168.1.20")],
  };
  for (const host of [undefined, "0.0.0.0", "::"])
    expect(networkAddresses(host, interfaces)).toEqual(["192.168.1.20", "172.17.0.1", "169.254.3.4"]);
  expect(networkAddresses("172.17.0.1", interfaces)).toEqual(["172.17.0.1"]);
  expect(networkAddresses("127.0.0.1", interfaces)).toEqual([]);
});
