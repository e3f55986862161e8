/** The seed fixes which commands and appends go wrong; real sockets and stores decide how they interleave. */
import { describe, expect, test } from "vitest";
import { codeOf, createRoom, member } from "../support/clients.ts";
import { createStore, intercepted, STORES } from "../support/journals.ts";
import { audit, guessFor, noteLeak, startLesson } from "../support/ledger.ts";
import { seededRandom } from "../support/random.ts";
import { testServer } from "../support/server.ts";

const FIRST_SEED = Number(process.env.SEED ?? 1);
const [STUDENTS, ROWS] = [8, 25];

function unreliable(journal, random, weather, tally) {
  function strike(fault) {
    if (!weather.stormy || random(8) > 0) return;
    tally(fault);
    throw new Error(fault);
  }
  return intercepted(journal, {
    async append(...given) {
      strike("failed append");
      const result = await journal.append(...given);
      if (result === "conflict") tally("conflict");
      else strike("unconfirmed append");
      return result;
    },
    async read(...given) {
      strike("failed read");
      return journal.read(...given);
    },
  });
}

/** Sends one guess through any of a seat's doors until it is acknowledged, dropping and repeating at random. */
async function deliver(lesson, doors, payload, random, tally) {
  for (let attempt = 0; attempt < 200; attempt++) {
    const copies = 1 + random(2);
    const answers = await Promise.all(
      Array.from({ length: copies }, () => doors[random(doors.length)].send("round:guess", payload)),
    );
    noteLeak(lesson, answers);
    for (const answer of answers) expect(["ok", "unavailable"]).toContain(codeOf(answer));
    const acks = answers.filter((answer) => answer.ok).map(({ status: _, ...ack }) => ack);
    if (acks.length === 2) {
      tally("repeated command");
      expect(acks[0]).toEqual(acks[1]);
    }
    if (random(6) === 0) tally("dropped answer");
    else if (acks.length > 0) return acks[0];
  }
  throw new Error("A guess was never acknowledged.");
}

describe.each(STORES)("on %s", (kind) => {
  test.each([0, 1, 2].map((step) => FIRST_SEED + step))("seed %i loses and doubles nothing", async (seed) => {
    const store = await createStore(kind);
    const weather = { stormy: false };
    const seen = new Set();
    const tally = (fault) => seen.add(fault);
    const servers = [];
    for (const place of [0, 1]) {
      const journal = unreliable(await store.open(), seededRandom(seed * 100 + place), weather, tally);
      servers.push(await testServer({ journal, limits: { perSeat: { points: 1e6, seconds: 1 } } }));
    }
    const lesson = await startLesson(servers[0], STUDENTS);
    const seats = [];
    for (const student of lesson.students) {
      const overHttp = servers.map((server) => member(server, lesson.code, student));
      seats.push({
        id: student.playerId,
        overHttp,
        sockets: await Promise.all(overHttp.map((each) => each.connect())),
      });
    }

    weather.stormy = true;
    await Promise.all(
      seats.map(async ({ id, overHttp, sockets }) => {
        const random = seededRandom(seed * 100 + 10 + id);
        for (let row = 1; row <= ROWS; row++) {
          const payload = { guess: guessFor(id, row), round: 1, row };
          const ack = await deliver(lesson, [...overHttp, ...sockets], payload, random, tally);
          lesson.acks.push({ id, guess: payload.guess, ...ack });
        }
      }),
    );
    weather.stormy = false;

    // SQLite carries no news between servers, so each is asked once.
    if (kind === "SQLite") for (const door of seats[0].overHttp) await door.view();
    const clients = seats.flatMap(({ id, sockets }) =>
      sockets.map((socket) => withOwnRows(lesson, id, socket)),
    );
    await audit(lesson, await store.open(), clients, STUDENTS * ROWS);
    noteLeak(
      lesson,
      seats.map(({ sockets }) => sockets.map(({ messages }) => messages)),
    );
    expect(lesson.leaks).toEqual([]);
    expect([...seen].sort()).toEqual([
      "conflict",
      "dropped answer",
      "failed append",
      "failed read",
      "repeated command",
      "unconfirmed append",
    ]);
  });

  test("a guess that was saved but not confirmed reaches the room, though nobody sends anything more", async () => {
    const journal = await (await createStore(kind)).open();
    const append = async (...given) => {
      const result = await journal.append(...given);
      if (given[2][0].type === "guessed") throw new Error("The answer was lost.");
      return result;
    };
    const room = await createRoom(await testServer({ journal: intercepted(journal, { append }) }), {
      mode: "race",
    });
    await room.host.must("round:start", { round: 1 });
    const watcher = await room.watcher.connect();
    expect(codeOf(await room.host.guess("aaaa"))).toBe("unavailable");
    await expect.poll(() => watcher.view.players[0].rows).toHaveLength(1);
  });
});

test("a device whose guess loses to the seat's other device is told the row that won", async () => {
  const room = await createRoom(await testServer(), { mode: "class" });
  const sam = await room.join("Sam");
  await room.host.must("round:start", { secret: "abcc" });
  const devices = [await sam.link(), await sam.link()];
  for (const row of [1, 2, 3]) {
    const answers = await Promise.all(
      devices.map((link, place) => link.guess(["dddd", "eeee"][place], 1, row)),
    );
    expect(answers.map(codeOf).sort()).toEqual(["ok", "wrong_row"]);
    await expect.poll(() => devices.map((link) => link.view.you.rows.length)).toEqual([row, row]);
  }
});

/** A bare socket leaves a seat's own rows to its program, which has them from the acks. */
function withOwnRows(lesson, id, socket) {
  const rows = lesson.acks.filter((ack) => ack.id === id).map(({ guess, score }) => ({ guess, score }));
  return {
    get view() {
      return { ...socket.view, you: { id, rows } };
    },
  };
}
