/**
 * How the work that touches a whole class grows with ten times the players. Each phone's view lists every
 * player, and so do the standings, so those must send a hundred times as much; a report, ten times.
 */
import { setTimeout as sleep } from "node:timers/promises";
import { inTurn, randomGuess, sum, until } from "./crowd.ts";
import { createRoom } from "./pegrace-clients.ts";
import { startPegrace } from "./processes.ts";
import { figure, heading, row, verdict } from "./table.ts";

const MUST_GROW = { "Everyone joins": 100, "The round ends": 100, "The report": 10 };
const SECRET = "abcc";
const WRONG_ROWS = 5;
const RUNS = 3;
const SETTLE_MS = 400;

export async function growth() {
  const server = await startPegrace();
  // Warms up the compiler and starts the report's thread, which would otherwise flatter the ratios.
  await lesson(server, 500);
  const small = await inTurn(RUNS, () => lesson(server, 200), 1);
  const large = await inTurn(RUNS, () => lesson(server, 2000), 1);
  await server.stop();

  heading("From 200 to 2,000 players", ["Step", "200", "2,000", "Growth", "Target"]);
  for (const [step, limit] of Object.entries(MUST_GROW)) {
    const line = (name: string, key: string, unit: string, target = undefined) => {
      const [few, many] = [small, large].map((runs) => median(runs.map((run) => run[step][key])));
      row(name, figure(few, unit), figure(many, unit), figure(many / few), verdict(many / few, target));
    };
    line(`${step}: server CPU`, "cpuMs", "ms", limit);
    line(`${step}: time`, "ms", "ms");
    line(`${step}: sent`, "kB", "kB");
  }
}

async function lesson(server, size: number) {
  const room = await createRoom(server, "class");
  const clients = [await room.connect(room.token)];
  const heard = (seq: number) =>
    until(() => clients.every(({ positions }) => positions.at(-1) >= seq), "everyone to hear the news");
  const received = () => sum(clients.map((client) => client.bytes()));
  const timed = async (work) => {
    await sleep(SETTLE_MS);
    const [cpu, bytes, startedAt] = [await server.cpu(), received(), performance.now()];
    const text = await work();
    const ms = performance.now() - startedAt;
    const kB = (received() - bytes + (text?.length ?? 0)) / 1000;
    return { ms, cpuMs: ((await server.cpu()) - cpu) / 1000, kB };
  };

  const joining = await timed(async () => {
    await inTurn(size, async (place) => clients.push(await room.connect(await room.join(place))));
  });
  await room.command("round/start", { secret: SECRET });
  // All but one solve it, so the standings are as long as they can be and the host ends the round.
  const acks = await inTurn(size - 1, (place) => solve(clients[place + 1]));
  const lastGuess = Math.max(...acks.map(({ seq }) => seq));
  await heard(lastGuess);
  const ending = await timed(() => room.command("round/end").then(() => heard(lastGuess + 1)));
  const report = await timed(async () => {
    const csv = await room.report();
    if (csv.trim().split("\n").length !== size + 1)
      throw new Error("The report lacks a line for each player.");
    return csv;
  });
  for (const client of clients) client.close();
  return { "Everyone joins": joining, "The round ends": ending, "The report": report };
}

async function solve(player) {
  for (let rows = 0; rows < WRONG_ROWS; rows++) {
    const ack = await player.guess(randomGuess());
    if (ack.solved) return ack;
  }
  return player.guess(SECRET);
}

function median(numbers: number[]) {
  return numbers.sort((one, other) => one - other)[numbers.length >> 1];
}
