import fc from "fast-check";
import { expect, test } from "vitest";
import { createRoom, member } from "../support/clients.ts";
import { seededRandom } from "../support/random.ts";
import { testServer } from "../support/server.ts";

const SYMBOLS = "abcdef";
const code = fc.string({ unit: fc.constantFrom(...SYMBOLS), minLength: 4, maxLength: 4 });
const permutation = (items) => fc.shuffledSubarray(items, { minLength: items.length });

/** Renaming the symbols and moving the places, in secret and guess alike, changes every peg and no score. */
const disguise = fc.tuple(permutation([...SYMBOLS]), permutation([0, 1, 2, 3])).map(
  ([symbols, places]) =>
    (plain) =>
      places.map((place) => symbols[SYMBOLS.indexOf(plain[place])]).join(""),
);

const game = fc.record({
  mode: fc.constantFrom("race", "class"),
  open: fc.boolean(),
  secret: code,
  moves: fc.array(fc.record({ rival: fc.nat(2), guess: fc.option(code, { nil: "win", freq: 3 }) }), {
    minLength: 1,
    maxLength: 6,
  }),
  disguise,
});

/** Everything that a player, a watcher and a projector receive, on both doors, up to the end of the round. */
async function overheard({ mode, open, secret, moves }, hide) {
  const server = await testServer({ random: seededRandom(7) });
  const settings = { ranking: "fewest", rivalsSee: open ? "guesses" : "scores" };
  const room = await createRoom(server, { mode, settings, secrets: [hide(secret), hide("abcd")] });
  const people = [];
  for (const name of ["Viewer", "One", "Two", "Three"]) people.push(await room.join(name));
  const [viewer, ...rivals] = people;
  const onlookers = [viewer, room.watcher];
  if (mode === "class") onlookers.push(member(server, room.code, await room.host.must("room:projector")));
  const sockets = await Promise.all(onlookers.map((onlooker) => onlooker.connect()));

  await room.host.must("round:start");
  for (const { rival, guess } of moves) {
    // Open pegs are public by design, except in a winning row.
    if (open && guess !== "win") continue;
    await rivals[rival].guess(hide(guess === "win" ? secret : guess));
    const { seq } = await room.watcher.view();
    for (const socket of sockets) await socket.reaches(seq);
  }

  const heard = [];
  for (const [place, onlooker] of onlookers.entries()) {
    heard.push(await onlooker.get(), await onlooker.get("/invitation"), await onlooker.get("/report.json"));
    heard.push(await onlooker.guess("zzzz"), await onlooker.send("round:start", { round: 1, secret }));
    for (const { playerId } of rivals) heard.push(await sockets[place].send("player:board", { playerId }));
    // Presence follows the wall clock and holds only ids.
    for (const { messages } of [sockets[place], await onlooker.connect()]) {
      heard.push(messages.filter(([name]) => name !== "room:presence"));
    }
  }
  expect(heard[0].view.phase).toBe("playing");
  await server.close();
  return heard;
}

test("two rooms whose secrets and hidden pegs differ, but whose scores agree, send the same messages", async () => {
  await fc.assert(
    fc.asyncProperty(game, async (played) => {
      fc.pre(played.disguise(played.secret) !== played.secret);
      const [plain, disguised] = await Promise.all([
        overheard(played, (same) => same),
        overheard(played, played.disguise),
      ]);
      expect(disguised).toEqual(plain);
    }),
    { numRuns: 15 },
  );
});
