/** A class at play that writes down every ack, and the audit that each fault test ends with. */
import { expect, onTestFinished } from "vitest";
import { credentialsFor, identify } from "../../server/game/actor.ts";
import { replay } from "../../server/game/evolve.ts";
import { MAX_ROWS } from "../../shared/games/rules.ts";
import { RoomLink } from "../../shared/protocol/link.ts";
import { createRoom } from "./clients.ts";
import { viewFor } from "./whole-view.ts";

/** Nobody guesses it, and no id, time or other guess spells it. */
export const SECRET = "zyxwzy";
const GAME = { kind: "code", symbols: "stuvwxyz", length: 6, maxGuesses: null };

/** Differs from row to row and between neighbours, so a row in the wrong place shows. */
export function guessFor(playerId, row) {
  const digits = (playerId * 256 + row).toString(8).padStart(5, "0").slice(-5);
  return `s${[...digits].map((digit) => GAME.symbols[digit]).join("")}`;
}

export async function startLesson(server, size) {
  const room = await createRoom(server, { mode: "class", game: GAME });
  const students = await room.joinMany(size);
  await room.host.must("round:start", { secret: SECRET });
  return { ...room, students, acks: [], leaks: [] };
}

/** Seats each student at the product's own client, on the address that `urlFor` gives. */
export async function linkAll(lesson, urlFor) {
  const links = lesson.students.map(({ token }, place) => {
    const link = new RoomLink({
      baseUrl: urlFor(place),
      code: lesson.code,
      token,
      now: () => 0,
      onChange() {},
    });
    link.socket.onAny((...message) => noteLeak(lesson, message));
    return link;
  });
  onTestFinished(() => links.forEach((link) => void link.close()));
  await allConnected(links);
  return links;
}

export const allConnected = (links) =>
  expect.poll(() => links.filter((link) => link.connected).length, { timeout: 90_000 }).toBe(links.length);

export function noteLeak(lesson, message) {
  if (JSON.stringify(message).includes(SECRET)) lesson.leaks.push(message);
}

/** Every link plays up to `count` more rows, each as soon as the last is answered. */
export function playRows(lesson, links, count) {
  return Promise.all(
    links.map(async (link) => {
      const { id } = link.view.you;
      const played = lesson.acks.filter((ack) => ack.id === id).length;
      for (let row = played + 1; row <= Math.min(played + count, MAX_ROWS - 1); row++) {
        const guess = guessFor(id, row);
        const answer = await link.guess(guess, 1, row);
        expect(answer).toMatchObject({ ok: true, row });
        noteLeak(lesson, answer);
        lesson.acks.push({ id, guess, ...answer });
      }
    }),
  );
}

/** The journal holds exactly the acknowledged guesses, each client shows the journal, and nothing leaked. */
export async function audit(lesson, journal, clients, expectedGuesses) {
  const events = await journal.read(lesson.code, 0);
  const stored = events.flatMap(({ type, id, guess, score }, place) =>
    type === "guessed" ? [{ seq: place + 1, id, guess, score }] : [],
  );
  const acked = lesson.acks.map(({ seq, id, guess, score }) => ({ seq, id, guess, score }));
  expect(stored).toEqual(acked.sort((one, other) => one.seq - other.seq));
  expect(stored).toHaveLength(expectedGuesses);

  const state = replay(events);
  const timeless = (view) => JSON.parse(JSON.stringify({ ...view, elapsedMs: 0 }));
  for (const client of clients) {
    await expect.poll(() => client.view.seq).toBe(state.seq);
    const { token } = lesson.students[client.view.you.id - 1];
    const actor = identify(state, credentialsFor(token)).value;
    await expect.poll(() => timeless(client.view)).toEqual(timeless(viewFor(state, actor, 0)));
  }
  expect(lesson.leaks).toEqual([]);
}
