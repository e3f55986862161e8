/**
 * The scenarios of steady play. A target is a `ratio` to Colyseus, or a `limit` on Pegrace's own figure. Those
 * marked as released are what version 0.1.0 measured, at the top of their range where one was recorded.
 */
import { colyseus } from "./colyseus-clients.ts";
import { pegrace } from "./pegrace-clients.ts";
import { play } from "./play.ts";
import type { Table } from "./table.ts";

/** Past this share of its time, delays would measure the load's own queue. */
const MAX_LOAD_BUSY = 80;
const SECONDS = 20;

const CLASS = { players: 30, screens: 1, paceMs: 2000 };
const HALL = { rooms: 1, players: 1000, screens: 2, paceMs: 2000 };
export const SCHOOL = { ...CLASS, rooms: 334, paceMs: 10_000 };

const MEASURES = {
  cpu: ["CPU per guess", "µs", (run) => run.cpuPerGuess],
  ack50: ["Ack, p50", "ms", (run) => run.ack.p50],
  ack99: ["Ack, p99", "ms", (run) => run.ack.p99],
  rival50: ["Guess to a rival, p50", "ms", (run) => run.rival?.p50],
  rival99: ["Guess to a rival, p99", "ms", (run) => run.rival?.p99],
  screen50: ["Guess to the screen, p50", "ms", (run) => run.screen?.p50],
  screen99: ["Guess to the screen, p99", "ms", (run) => run.screen?.p99],
  bytes: ["Bytes per player", "B/s", (run) => run.bytesPerSecond],
  resident: ["Memory per socket, resident", "kB", (run) => run.residentPerSocket / 1000],
  live: ["Memory per socket, live", "kB", (run) => run.livePerSocket / 1000],
  memory: ["Server memory, resident", "MB", (run) => run.resident / 1e6],
  cores: ["Server busy, of one core", "%", (run) => 100 * run.cores],
  rate: ["Guesses", "/s", (run) => run.perSecond],
  busy: ["Load process busy", "%", (run) => 100 * run.loadBusy],
  lag: ["Load process lag, p99", "ms", (run) => run.loadLagMs],
};

const PROMPT_NEWS = { rival50: { ratio: 0.25 }, rival99: { ratio: 0.5 } };
const HALF = { ratio: 0.5 };
const RELEASED = {
  duels: { ack50: { limit: 1.3 }, ack99: { limit: 11 }, rival50: { limit: 1.4 }, rival99: { limit: 11 } },
  hall: { cpu: { ratio: 0.92 }, screen50: { ratio: 0.19 }, bytes: { ratio: 0.91 }, rival99: { limit: 319 } },
  school: { rival50: { limit: 651 }, rival99: { limit: 1362 } },
};

export const STEADY = {
  duels: beside("500 duels", { rooms: 500, players: 2, screens: 0, paceMs: 2000 }, RELEASED.duels),
  class: beside("1 class of 30", { ...CLASS, rooms: 1 }, PROMPT_NEWS),
  classes: beside("20 classes of 30", { ...CLASS, rooms: 20 }, PROMPT_NEWS),
  "half-school": beside(
    "167 classes of 30",
    { ...SCHOOL, rooms: 167 },
    { rival50: HALF, rival99: HALF, ack99: HALF },
  ),

  async school(seconds = 120) {
    const targets = { ...RELEASED.school, ack99: { limit: 50 } };
    return [tableOf(`334 classes of 30, for ${seconds} s`, targets, await play(pegrace, SCHOOL, seconds))];
  },

  async hall(seconds = SECONDS) {
    const own = await play(pegrace, { ...HALL, ownScope: true }, seconds);
    const full = await play(pegrace, HALL, seconds);
    const theirs = await play(colyseus, HALL, seconds);
    return [
      tableOf("1 room of 1,000, with our phones' scope", { cpu: HALF }, own, theirs),
      tableOf("1 room of 1,000, with full views", RELEASED.hall, full, theirs),
    ];
  },
};

function beside(title: string, work, targets) {
  return async (seconds = SECONDS) => [
    tableOf(title, targets, await play(pegrace, work, seconds), await play(colyseus, work, seconds)),
  ];
}

export function tableOf(title: string, targets, ours, theirs = undefined): Table {
  const lines = Object.entries(MEASURES)
    .filter(([, [, , read]]) => read(ours) !== undefined)
    .map(([key, [name, unit, read]]) => {
      const { limit, ratio } = key === "busy" ? { limit: MAX_LOAD_BUSY } : (targets[key] ?? {});
      const own = { value: read(ours), unit, limit };
      if (!theirs) return [name, own];
      return [name, own, { value: read(theirs), unit }, { value: read(ours) / read(theirs), limit: ratio }];
    });
  if (theirs) {
    const busy = { value: 100 * theirs.loadBusy, unit: "%", limit: MAX_LOAD_BUSY };
    lines.push(["Load process busy, with Colyseus", undefined, busy, undefined]);
  }
  return { title, columns: ["Measure", "Pegrace", ...(theirs ? ["Colyseus", "Ratio"] : [])], lines };
}
