import { describe, expect, test } from "vitest";
import { createStore, STORES } from "../support/journals.ts";
import { allConnected, audit, linkAll, playRows, startLesson } from "../support/ledger.ts";
import { ON_WINDOWS } from "../support/programs.ts";
import { seededRandom } from "../support/random.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { startRelay } from "../support/relay.ts";

/** Calls `strike` at the moment of the `count`th further ack, when other guesses are in flight. */
function afterAcks(lesson, count, strike) {
  const target = lesson.acks.length + count;
  return new Promise((resolve) => {
    Object.defineProperty(lesson.acks, "push", {
      configurable: true,
      value(ack) {
        if (Array.prototype.push.call(this, ack) === target) resolve(strike());
      },
    });
  });
}

describe.each(STORES)("a real process on %s", (kind) => {
  test("killed under load 20 times over, it loses and doubles nothing", { timeout: 300_000 }, async () => {
    const store = await createStore(kind);
    const server = await store.serve();
    const lesson = await startLesson(server, 12);
    const links = await linkAll(lesson, () => server.url);
    const random = seededRandom(9);
    for (let kill = 1; kill <= 20; kill++) {
      const playing = playRows(lesson, links, 8);
      await afterAcks(lesson, 1 + random(60), () => server.kill());
      expect(lesson.acks.length).toBeLessThan(kill * 12 * 8);
      await server.start();
      // Reconnecting unprompted is tested below; here the back-off would only cost time.
      for (const link of links) link.wake();
      await playing;
    }
    await audit(lesson, await store.open(), links, 20 * 12 * 8);
  });

  test.skipIf(ON_WINDOWS)(
    "SIGTERM under load ends it cleanly and answers a long poll; everyone comes back by themselves",
    async () => {
      const store = await createStore(kind);
      const server = await store.serve();
      const lesson = await startLesson(server, 20);
      const links = await linkAll(lesson, () => server.url);
      const waiting = lesson.host.get("?after=999999");
      await playRows(lesson, links, 5);
      const playing = playRows(lesson, links, 20);
      expect(await afterAcks(lesson, 30, () => server.kill("SIGTERM"))).toBe(0);
      expect(server.run.stderr).toBe("");
      expect(await waiting).toMatchObject({ ok: true });
      await server.start();
      await playing;
      await audit(lesson, await store.open(), links, 500);
    },
  );

  test("1,000 clients reconnect at once and play on", { timeout: 300_000 }, async () => {
    const store = await createStore(kind);
    const server = await store.serve();
    const classes = [];
    for (let count = 0; count < 10; count++) {
      const lesson = await startLesson(server, 100);
      classes.push({ lesson, links: await linkAll(lesson, () => server.url) });
    }
    const everyone = classes.flatMap(({ links }) => links);
    await server.kill();
    await expect.poll(() => everyone.some((link) => link.connected)).toBe(false);
    await server.start();
    for (const link of everyone) link.wake();
    await allConnected(everyone);
    await Promise.all(classes.map(({ lesson, links }) => playRows(lesson, links, 1)));
    const journal = await store.open();
    for (const { lesson, links } of classes) await audit(lesson, journal, links, 100);
  });
});

test.skipIf(!REDIS_SERVER)(
  "when one of two servers is killed mid-round, its players carry on at the other",
  async () => {
    const store = await createStore("Redis");
    const [one, two] = await Promise.all([store.serve(), store.serve()]);
    const balancer = await startRelay(one.port, two.port);
    const lesson = await startLesson(one, 20);
    const links = await linkAll(lesson, (place) => (place % 2 ? two.url : balancer.url));
    await playRows(lesson, links, 2);
    const playing = playRows(lesson, links, 18);
    await afterAcks(lesson, 50, () => one.kill());
    await playing;
    await audit(lesson, await store.open(), links, 400);
  },
);
