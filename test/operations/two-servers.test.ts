import { describe, expect, test } from "vitest";
import { codeOf, createRoom, member, roomAt } from "../support/clients.ts";
import { createStore } from "../support/journals.ts";
import { audit, linkAll, playRows, startLesson } from "../support/ledger.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { testClock, testServer } from "../support/server.ts";

async function pair(clock = testClock()) {
  const store = await createStore("Redis");
  const one = await testServer({ ...(await store.openWithAttendance()), clock });
  const two = await testServer({ ...(await store.openWithAttendance()), clock });
  const journal = await store.open();
  const stored = async (code, type) => (await journal.read(code, 0)).filter((event) => event.type === type);
  return { one, two, clock, journal, stored };
}

describe.skipIf(!REDIS_SERVER)("two servers on one Redis", () => {
  test("a class split between them sees one game", async () => {
    const { one, two, journal } = await pair();
    const lesson = await startLesson(one, 40);
    const links = await linkAll(lesson, (place) => [one, two][place % 2].url);
    await playRows(lesson, links, 10);
    await audit(lesson, journal, links, 400);
  });

  test("a name asked for on both at once is given once", async () => {
    const { one, two } = await pair();
    const { code } = await createRoom(one, { mode: "class" });
    const answers = await Promise.all(
      [one, two].map((each) => roomAt(each, { code }).tryJoin({ name: "Sam" })),
    );
    expect(answers.map(codeOf).sort()).toEqual(["name_taken", "ok"]);
  });

  test("a player on the other server is present until they go, or their server falls silent", async () => {
    const { one, two, clock } = await pair();
    const room = await createRoom(one, { mode: "class" });
    const students = await room.joinMany(3);
    const [first] = await Promise.all(
      students.slice(0, 2).map((each) => member(two, room.code, each).connect()),
    );
    clock.advance(11_000);
    const host = await room.host.link();
    await expect.poll(() => [...host.away.keys()]).toEqual([3]);
    first.socket.close();
    await expect.poll(() => [...host.away.keys()]).toEqual([1, 3]);
    await two.close();
    clock.advance(60_000);
    one.registry.sweepIdle();
    await expect.poll(() => [...host.away.keys()]).toEqual([1, 2, 3]);
  });

  test("a long poll on one is answered by a command on the other", async () => {
    const { one, two } = await pair();
    const room = await createRoom(one, { mode: "class" });
    const { seq } = await room.host.view();
    const waiting = member(two, room.code).get(`?after=${seq}`);
    const { value: there } = await two.registry.open(room.code);
    await expect.poll(() => there.audience.size).toBe(1);
    await room.join("Sam");
    await expect.poll(() => there.audience.size).toBe(0);
    expect((await waiting).view.players).toMatchObject([{ name: "Sam" }]);
  });

  test("a room deleted on one closes on the other", async () => {
    const { one, two } = await pair();
    const room = await createRoom(one, { mode: "class" });
    const sam = member(two, room.code, await room.join("Sam"));
    const link = await sam.link();
    await room.host.must("room:delete");
    await expect.poll(() => link.closed?.code).toBe("room_not_found");
    expect(codeOf(await sam.get())).toBe("room_not_found");
  });

  test("both keep the timers, and the countdown and the round each end once", async () => {
    const { one, two, stored } = await pair({ now: Date.now });
    const room = await createRoom(one, {
      mode: "class",
      settings: { countdownSeconds: 0.3, timeLimitSeconds: 0.3 },
    });
    const watchers = await Promise.all([one, two].map((each) => member(each, room.code).connect()));
    await room.host.must("round:start");
    await expect.poll(() => watchers.map(({ view }) => view.endReason)).toEqual(["time-up", "time-up"]);
    expect(await stored(room.code, "playBegan")).toHaveLength(1);
    expect(await stored(room.code, "roundEnded")).toHaveLength(1);
  });

  test("both play a computer rival, which gets one row a turn and carries on when either stops", async () => {
    const { one, two, clock, stored } = await pair();
    const game = { kind: "number", min: 1, max: 1e9 };
    const room = await createRoom(one, { mode: "class", game });
    await room.join("Sam");
    await room.host.must("computer:add", { level: "hard" });
    const [, watcher] = await Promise.all([one, two].map((each) => member(each, room.code).connect()));
    await room.host.must("round:start", { secret: 123_456_789 });
    for (const turn of [1, 2, 3, 4]) {
      if (turn === 4) await one.close();
      clock.advance(30_000);
      await expect.poll(() => watcher.view.players[1].rows.length).toBe(turn);
    }
    const times = (await stored(room.code, "guessed")).map(({ at }) => at - clock.now());
    expect(times).toEqual([-90_000, -60_000, -30_000, 0]);
  });
});
