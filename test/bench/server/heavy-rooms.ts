/** Ordinary acts in rooms that are as large as the limits allow. */
import { setTimeout as sleep } from "node:timers/promises";
import { inTurn, times } from "./crowd.ts";
import { blip, playRound, saved, seat } from "./lessons.ts";
import { createRoom, SIX_OF_TEN } from "./pegrace-clients.ts";
import { accepted } from "./pegrace-socket.ts";
import { startPegrace } from "./processes.ts";

/** Of work that would go on for minutes. */
const WATCH_MS = 10_000;

export const midRound = saved({ size: 2000, rounds: 1, rows: 8, open: true });
/** With the joins, 122,000 events. */
const longMatch = saved({ size: 2000, rounds: 10, rows: 6 });
const hardMatch = { size: 300, rounds: 10, rows: 6, game: SIX_OF_TEN };
const hardMatches = saved({ size: 30, rounds: 1, rows: 6 }, hardMatch, hardMatch, hardMatch);

export const HEAVY_ROOMS = {
  join: ["2,000 join", joining],
  reconnect: ["2,000 with 8 rows each reconnect at once", reconnecting],
  restart: ["2,000 with 8 rows each come back after a restart", restarting],
  load: ["a room of 122,000 events is loaded", loading],
  csv: ["one CSV of 2,000 students by 10 rounds", () => csvs(1)],
  csvs: ["ten such CSVs at once", () => csvs(10)],
  reports: ["three reports of 300 by 10 rounds on 6 of 10", reports],
  rankings: ["rankings are hidden from 1,000 phones", rankings],
  debrief: ["a one-player round is debriefed before 1,000 phones", debrief],
  rivals: ["ten rooms of 30 hard rivals on 6 of 10", rivals],
};

async function emptyClass() {
  const server = await startPegrace();
  const room = await createRoom(server, "class");
  await room.connect(room.token);
  return { server, room };
}

async function joining() {
  const { server, room } = await emptyClass();
  return { server, work: () => seat(room, 2000) };
}

async function reconnecting() {
  const {
    server,
    rooms: [room],
  } = await midRound();
  await room.connect(room.token);
  const phones = await inTurn(2000, (place) => room.connect(room.tokens[place], { ownScope: true }));
  return { server, work: () => blip(phones) };
}

async function restarting() {
  const {
    server,
    rooms: [room],
  } = await midRound();
  const phones = () => room.tokens.map((token) => room.connect(token, { ownScope: true }));
  return { server, work: () => Promise.all([room.connect(room.token), ...phones()]) };
}

async function loading() {
  const {
    server,
    rooms: [room],
  } = await longMatch();
  return { server, work: () => room.view() };
}

async function csvs(count: number) {
  const {
    server,
    rooms: [room],
  } = await longMatch();
  await room.view();
  const download = async () => {
    const csv = await room.report();
    if (csv.trim().split("\n").length !== 20_001)
      throw new Error(`The CSV is not whole: ${csv.slice(0, 200)}`);
  };
  return { server, work: () => times(count, download) };
}

async function reports() {
  const { server, rooms } = await hardMatches();
  for (const room of rooms) await room.view();
  const [small, ...large] = rooms;
  let smallMs = Infinity;
  const askSmall = async () => {
    await sleep(1000);
    const askedAt = performance.now();
    accepted(JSON.parse(await small.report("json")));
    smallMs = performance.now() - askedAt;
  };
  const askLarge = () => Promise.all(large.map((room) => room.report("json")));
  return {
    server,
    work: () => Promise.all([askSmall(), Promise.race([askLarge(), sleep(WATCH_MS)])]),
    notes: () => [["A small report meanwhile", { value: smallMs, unit: "ms" }]],
  };
}

async function rankings() {
  const { server, room } = await emptyClass();
  await playRound(room, (await seat(room, 1000)).phones, 6);
  await room.command("round/end");
  const show = (showRankings: boolean) => room.command("room/configure", { settings: { showRankings } });
  return { server, work: () => clicks([false, true, false], show) };
}

async function debrief() {
  const { server, room } = await emptyClass();
  await playRound(room, (await seat(room, 1)).phones, 6);
  await room.command("round/end");
  await seat(room, 999, 1);
  const playerId = (await room.view()).players.find(({ rows }) => rows.length > 0).id;
  return {
    server,
    work: () => clicks([1, 2, 3], (step) => room.command("round/debrief", { playerId, step })),
  };
}

async function clicks(choices, click) {
  for (const choice of choices) await Promise.all([click(choice), sleep(500)]);
}

async function rivals() {
  const server = await startPegrace();
  const rooms = await times(10, async () => {
    const room = await createRoom(server, "class", SIX_OF_TEN);
    await times(30, () => room.command("computer/add", { level: "hard" }));
    return { room, student: await room.connect(await room.join(0)) };
  });
  // Once the only person has given up, the computers move as fast as they can think.
  const start = async ({ room, student }) => {
    await room.command("round/start");
    accepted(await student.send("round:give-up"));
  };
  return { server, work: () => Promise.all([...rooms.map(start), sleep(WATCH_MS)]) };
}
