/**
 * Pace follows load. While the event loop is nearly full, and news for phones is a large part of the reason, phones
 * hear less often, and acks get the time. One room's report or flood fills the loop too, but batching would not
 * help with that, so it changes nothing here.
 */
import { performance } from "node:perf_hooks";
import type { Job, Lane } from "../turns.ts";

const WINDOW_MS = 250;
/** Strain begins when the loop is this full, and lasts until it has room. */
const FULL = 0.8;
const ROOMY = 0.55;
const LARGE_PART = 0.1;
/** A burst, such as a round's end in a hall or a few guesses that fall together, is over within this. */
const PATIENCE_MS = 2000;
/** From no strain to the most, or back. */
const RAMP_MS = 5000;
const MS_PER_LISTENER = 30;
const SLOWEST_MS = 900;

/** The event loop's time so far, in milliseconds. */
export type LoopTime = () => { active: number; idle: number };

export class Strain {
  /** Rises with the time for which the loop is full, and falls with the rest. Only the part above 0 is felt. */
  private strainedMs = -PATIENCE_MS;
  private newsMs = 0;
  private since: ReturnType<LoopTime>;

  constructor(private readonly loopTime: LoopTime = () => performance.eventLoopUtilization()) {
    this.since = loopTime();
  }

  /** The same lane, for jobs that send news to phones. */
  counting(lane: Lane): Pick<Lane, "later"> {
    const counted = (job: Job, until: number): unknown => {
      const before = this.loopTime().active;
      const more = job(until);
      this.newsMs += this.loopTime().active - before;
      return more;
    };
    return { later: (job) => lane.later((until) => counted(job, until)) };
  }

  /** How long a room's phones should rest for the sake of the whole server, in milliseconds. */
  rest(listeners: number): number {
    this.review();
    return (Math.max(0, this.strainedMs) / RAMP_MS) * Math.min(SLOWEST_MS, listeners * MS_PER_LISTENER);
  }

  private review(): void {
    const now = this.loopTime();
    const active = now.active - this.since.active;
    const elapsed = active + now.idle - this.since.idle;
    if (elapsed < WINDOW_MS) return;
    const bar = this.strainedMs > 0 ? ROOMY : FULL;
    const isStrained = active > bar * elapsed && this.newsMs > LARGE_PART * elapsed;
    const change = isStrained ? elapsed : -elapsed;
    this.strainedMs = Math.max(-PATIENCE_MS, Math.min(RAMP_MS, this.strainedMs + change));
    this.since = now;
    this.newsMs = 0;
  }
}
