import { expect, test } from "vitest";
import { createStore, intercepted, STORES } from "../support/journals.ts";
import { seededRandom } from "../support/random.ts";
import { classAt, createClass, lessonAt } from "../support/rosters.ts";
import { testServer } from "../support/server.ts";

const SEED = Number(process.env.SEED ?? 1);
const SECRETS = ["abcc", "fade", "beef", "cafe"];
const NAMES = ["Ada", "Bo", "Cy", "Di"];
const TEAMS = [[0], [1, 2], [3]];
const MOMENTS = ["before", "after", "never asked"];

/** A server whose journal dies for good at its first write to a class list, on one side of it or the other. */
async function doomedServer(store, when) {
  const journal = await store.open();
  let isDead = false;
  async function append(code, seq, events, at) {
    const isFatal = events.some(({ type }) => type === "marked");
    if (!isDead && !isFatal) return journal.append(code, seq, events, at);
    const isSaved = !isDead && when === "after";
    isDead = true;
    if (isSaved) await journal.append(code, seq, events, at);
    throw new Error("The power went.");
  }
  return { ...(await testServer({ journal: intercepted(journal, { append }) })), hasDied: () => isDead };
}

test.each(STORES)(
  "on %s, a death between a room's write and its class's loses no mark and doubles none",
  async (kind) => {
    const [store, random] = [await createStore(kind), seededRandom(SEED)];
    const first = await testServer({ journal: await store.open() });
    const list = await createClass(first, NAMES);
    const rooms = [];
    for (const pace of ["together", "own"])
      rooms.push(await list.lesson({ pace, scramble: false, rounds: SECRETS.length }, { secrets: SECRETS }));
    await first.close();

    const solved = NAMES.map(() => [0, 0]);
    let turns = random(MOMENTS.length);
    for (const [place, secret] of SECRETS.entries()) {
      for (const [lesson, kept] of rooms.entries()) {
        const when = MOMENTS[turns++ % MOMENTS.length];
        const server = await doomedServer(store, when);
        const room = lessonAt(server, kept);
        const seats = await Promise.all(TEAMS.map((team) => room.seat(...team.map((id) => list.cards[id]))));
        await room.host.must("round:start", { round: place + 1 });
        for (const [team, seat] of seats.entries()) {
          if (lesson === 1) await seat.must("round:ready");
          const solves = random(3) > 0;
          await seat.must("round:guess", { guess: solves ? secret : "aabb" });
          if (!solves) await seat.must("round:give-up");
          for (const id of solves ? TEAMS[team] : []) solved[id][lesson]++;
        }
        if (when !== "never asked") {
          await classAt(server, list).ask("/marks.json");
          expect(server.hasDied()).toBe(true);
        }
        if (place === SECRETS.length - 1 && when !== "never asked") await room.host.send("room:delete");
        await server.close();
      }
    }

    const after = classAt(await testServer({ journal: await store.open() }), list);
    const expected = NAMES.map((name, id) => [name, solved[id].map((count) => `${count}/${SECRETS.length}`)]);
    for (const tallies of await Promise.all([after.tallies(), after.tallies()]))
      expect(tallies).toEqual(Object.fromEntries(expected));
  },
);
