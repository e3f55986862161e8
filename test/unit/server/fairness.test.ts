import { expect, test } from "vitest";
import { createListener } from "../../../server/http/listener.ts";
import { Strain } from "../../../server/rooms/strain.ts";
import { FairQueue } from "../../../server/thinking/fair-queue.ts";
import { inSlices, inTurn, MORE, Turns, turnstile } from "../../../server/turns.ts";

/** Turns on a clock that moves only when a job says that it took time. */
function turns() {
  const world = { ms: 0, done: [], errors: [] };
  world.turns = new Turns(
    (error) => world.errors.push(error),
    () => world.ms,
  );
  world.job = (name) => () => {
    world.ms++;
    world.done.push(name);
  };
  return world;
}

test("a room with 300 jobs holds another's up for one, and the network for three", async () => {
  const { turns: shared, job, done } = turns();
  const [busy, quiet] = [shared.lane(), shared.lane()];
  for (let count = 0; count < 300; count++) busy.later(job("busy"));
  quiet.later(job("quiet"));
  setImmediate(() => done.push("network"));
  await inTurn(busy.later, () => {});
  expect(done.slice(0, 5)).toEqual(["busy", "quiet", "busy", "network", "busy"]);
});

test("commands go ahead of news, which still never starves", async () => {
  const { turns: shared, job, done } = turns();
  const lane = shared.lane();
  lane.later(job("news"));
  for (let count = 0; count < 30; count++) lane.soon(job("command"));
  await inTurn(lane.soon, () => {});
  expect(done.indexOf("news")).toBe(3);
});

test("a job that throws stops neither its own room nor a job with more to do", async () => {
  const { turns: shared, errors } = turns();
  const lane = shared.lane();
  let runs = 0;
  lane.later(() => JSON.parse("{"));
  await new Promise((resolve) => lane.later(() => (++runs < 3 ? MORE : resolve())));
  expect([errors.length, runs]).toEqual([1, 3]);
});

test("work in slices comes out whole and in order, however little time each has", async () => {
  const noTime = (job) => setImmediate(() => job(0) === MORE && noTime(job));
  expect(await inSlices(noTime, ["a", "b", "c"].values(), (made) => made.join(""))).toEqual([
    "a",
    "b",
    "c",
    "",
  ]);
});

test("2,000 who wait for one room's load all get it, in order, and hold up the network for twenty at most", async () => {
  const wait = turnstile(Promise.resolve("room"));
  const done = [];
  const waiters = Array.from({ length: 2000 }, (_, place) =>
    wait().then((loaded) => done.push([place, loaded])),
  );
  while (done.length < 2000) {
    const before = done.length;
    await new Promise(setImmediate);
    expect(done.length - before).toBeLessThanOrEqual(20);
  }
  await Promise.all(waiters);
  expect(done).toEqual(waiters.map((_, place) => [place, "room"]));
});

test("a room's quick thought waits for one long one, however many other rooms have asked for", async () => {
  let ms = 0;
  const queue = new FairQueue(() => ms);
  const done = [];
  const think = (room, takes) =>
    queue.run(room, async () => {
      ms += takes;
      done.push(room);
    });
  const heavy = ["a", "b", "c"].flatMap((room) => Array.from({ length: 30 }, () => think(room, 100)));
  for (let move = 0; move < 5; move++) {
    const askedAt = done.length;
    await think("easy", 1);
    expect(done.lastIndexOf("easy") - askedAt).toBeLessThanOrEqual(1);
    await heavy[5 + move * 3];
  }
  await Promise.all(heavy);
  expect(
    done
      .filter((room) => room !== "easy")
      .slice(0, 6)
      .sort(),
  ).toEqual(["a", "a", "b", "b", "c", "c"]);
});

test("a request that comes after a thousand for another room is handled second", async () => {
  const handled = [];
  const http = createListener(({ url }) => handled.push(url), new Turns(expect.unreachable));
  for (const url of [...Array(1000).fill("/api/rooms/HALL"), "/socket.io/?room=DUEL"])
    http.emit("request", { url, socket: {} });
  await expect.poll(() => handled).toHaveLength(1001);
  expect(handled[1]).toBe("/socket.io/?room=DUEL");
});

/** `live` passes seconds in which the loop spends so many ms on phones' news and on other work. */
function strained() {
  const time = { active: 0, idle: 0 };
  const strain = new Strain(() => ({ ...time }));
  const lane = strain.counting({ later: (job) => job(0) });
  function live(seconds, news, other) {
    for (let second = 0; second < seconds; second++) {
      lane.later(() => (time.active += news));
      time.active += other;
      time.idle += 1000 - news - other;
      strain.rest(1);
    }
  }
  return { strain, live };
}

test.each([
  ["has room", 250, 350],
  ["is full of one room's other work", 20, 980],
])("phones do not wait while the loop %s", (_case, news, other) => {
  const { strain, live } = strained();
  live(60, news, other);
  expect(strain.rest(30)).toBe(0);
});

test("phones do not wait after a burst on a server that is busy, but not full", () => {
  const { strain, live } = strained();
  for (let burst = 0; burst < 10; burst++) {
    live(2, 450, 550);
    live(5, 250, 350);
    expect(strain.rest(30)).toBe(0);
  }
});

test("phones hear less often once their news fills the loop, by degrees, until it has room", () => {
  const { strain, live } = strained();
  live(3, 400, 450);
  expect(strain.rest(30)).toBe(180);
  live(60, 400, 450);
  expect([2, 30, 1000].map((listeners) => strain.rest(listeners))).toEqual([60, 900, 900]);
  live(60, 250, 350);
  expect(strain.rest(30)).toBe(900);
  live(6, 100, 200);
  expect(strain.rest(30)).toBe(0);
});
