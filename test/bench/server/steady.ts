/** The scenarios of steady play. A target is a ratio to Colyseus, or with `limit`, a figure of Pegrace's own. */
import { colyseus } from "./colyseus-clients.ts";
import { pegrace } from "./pegrace-clients.ts";
import { play } from "./play.ts";
import { figure, heading, row, verdict } from "./table.ts";

/** Past this, delays would measure the load's own queue. */
const MAX_LOAD_BUSY = 0.8;

export const SCHOOL = { rooms: 334, players: 30, screens: 1, paceMs: 10_000 };

const MEASURES = {
  cpu: ["CPU per guess", "µs", (run) => run.cpuPerGuess],
  ack50: ["Ack, p50", "ms", (run) => run.ack.p50],
  ack99: ["Ack, p99", "ms", (run) => run.ack.p99],
  rival50: ["Guess to a rival, p50", "ms", (run) => run.rival.p50],
  rival99: ["Guess to a rival, p99", "ms", (run) => run.rival.p99],
  screen50: ["Guess to the screen, p50", "ms", (run) => run.screen.p50],
  screen99: ["Guess to the screen, p99", "ms", (run) => run.screen.p99],
  bytes: ["Bytes per player", "B/s", (run) => run.bytesPerSecond],
  resident: ["Memory per socket, resident", "kB", (run) => run.residentPerSocket / 1000],
  live: ["Memory per socket, live", "kB", (run) => run.livePerSocket / 1000],
  rate: ["Guesses", "/s", (run) => run.perSecond],
  busy: ["Load process busy", "%", (run) => 100 * run.loadBusy],
  lag: ["Load process lag, p99", "ms", (run) => run.loadLagMs],
};

export function duels(seconds: number) {
  const work = { rooms: 500, players: 2, screens: 0, paceMs: 2000 };
  return compare("500 duels", work, seconds, { rival50: { ratio: 0.2 } });
}

export function classes(seconds: number) {
  const work = { rooms: 20, players: 30, screens: 1, paceMs: 2000 };
  return compare("20 rooms of 30", work, seconds, { cpu: { ratio: 0.8 } });
}

export function hall(seconds: number) {
  return compare("1 room of 1,000", { rooms: 1, players: 1000, screens: 2, paceMs: 2000 }, seconds, {
    cpu: { ratio: 0.5 },
    screen50: { ratio: 0.5 },
    bytes: { ratio: 1 },
    resident: { ratio: 1 },
    rival99: { limit: 400 },
  });
}

export async function school(seconds: number) {
  printSchool("10,020 players in classes of 30", await play(pegrace, SCHOOL, seconds));
}

export function printSchool(title: string, run) {
  heading(title, ["Measure", "Pegrace", "Target"]);
  for (const [key, [name, unit, read]] of Object.entries(MEASURES))
    row(name, figure(read(run), unit), verdict(read(run), key === "ack99" ? 50 : undefined, unit));
  row("Server busy", figure(100 * run.cores, "% of a core"), "");
  row("Server memory, resident", figure(run.resident / 1e6, "MB"), "");
  requireSpareLoad(run);
}

async function compare(title: string, work, seconds: number, targets) {
  const ours = await play(pegrace, work, seconds);
  const theirs = await play(colyseus, work, seconds);
  heading(title, ["Measure", "Pegrace", "Colyseus", "Ratio", "Target"]);
  for (const [key, [name, unit, read]] of Object.entries(MEASURES)) {
    if (key.startsWith("screen") && work.screens === 0) continue;
    const ratio = read(ours) / read(theirs);
    const target = targets[key] ?? {};
    const met = verdict(ratio, target.ratio) || verdict(read(ours), target.limit, unit);
    row(name, figure(read(ours), unit), figure(read(theirs), unit), figure(ratio), met);
  }
  requireSpareLoad(ours, theirs);
}

function requireSpareLoad(...runs) {
  if (runs.every((run) => run.loadBusy < MAX_LOAD_BUSY)) return;
  console.log("\nThe load process was too busy for these delays to count. Try again on a quieter machine.");
  process.exitCode = 1;
}
