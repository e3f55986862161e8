/**
 * The other rooms in an isolation scenario: duels, and a race against a computer. This is a thread of its own, so
 * that the load's busy event loop is not taken for the server's. It reports when told to "begin" and then "end".
 */
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData as server } from "node:worker_threads";
import { inTurn } from "./crowd.ts";
import { createRoom } from "./pegrace-clients.ts";
import { median } from "./table.ts";

const GUESS_EVERY_MS = 25;
/** They take turns, since a seat has only 200 rows. */
const DUELS = 10;
const USUAL_MOVES = 3;

const seats = (await inTurn(DUELS, openDuel)).flat();
const rival = { movedAt: 0, waits: [], onMove() {} };
void followRival();
// The first move also starts the thread that thinks.
while (rival.waits.length <= USUAL_MOVES) await nextMove();
const usualMs = median(rival.waits.splice(0).slice(1));
parentPort.postMessage("ready");

await once(parentPort, "message");
rival.waits.length = 0;
const acks = [];
const guessing = setInterval(() => acks.push(timeGuess(seats[acks.length % seats.length])), GUESS_EVERY_MS);
parentPort.postMessage("begun");

await once(parentPort, "message");
clearInterval(guessing);
const worstAckMs = Math.max(...(await Promise.all(acks)));
// The move that is under way counts too, until it is made or is hopelessly late.
await Promise.race([nextMove(), sleep(2 * usualMs)]);
parentPort.postMessage({
  worstAckMs,
  usualMs,
  worstMoveMs: Math.max(...rival.waits, performance.now() - rival.movedAt),
});

async function openDuel() {
  const room = await createRoom(server, "race", { kind: "number", min: 1, max: 1e9 });
  const pair = [await room.connect(room.token), await room.connect(await room.join(1))];
  await room.command("round/start");
  return pair;
}

/** A guess that is refused or cut off has waited for ever. */
function timeGuess(seat) {
  const sentAt = performance.now();
  return seat.guess("1").then(
    () => performance.now() - sentAt,
    () => Infinity,
  );
}

function nextMove() {
  return new Promise((resolve) => {
    rival.onMove = resolve;
  });
}

/** Its one opponent gives up each round, so it moves at its quickest: any wait for the server shows. */
async function followRival() {
  const room = await createRoom(server, "race", "letters", { rounds: 50 });
  const { playerId } = await room.command("computer/add", { level: "easy" });
  for (let round = 1; round <= 50; round++) {
    await room.command("round/start");
    rival.movedAt = performance.now();
    await room.command("round/give-up");
    for (let view = await room.view(), rows = 0; view.phase === "playing"; ) {
      view = await room.view(`?after=${view.seq}`);
      const { length } = view.players.find(({ id }) => id === playerId).rows;
      if (length === rows) continue;
      rows = length;
      rival.waits.push(performance.now() - rival.movedAt);
      rival.movedAt = performance.now();
      rival.onMove();
    }
  }
}
