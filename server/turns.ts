/**
 * Shares the event loop between rooms. Work comes in short jobs; the rooms that have some take turns, one job
 * each, and after a slice of time the loop is handed back to the network.
 */

export const MORE = Symbol("more to do");

/** Returns `MORE` to be run again. A job that loops stops once `performance.now()` passes `until`. */
export type Job = (until: number) => unknown;

/** One room's jobs. Those that somebody is waiting for go ahead of every room's broadcasts. */
export interface Lane {
  soon(job: Job): void;
  later(job: Job): void;
}

const SLICE_MS = 3;
const JOB_MS = 1;
const WAITERS_PER_TURN = 20;

/** Queues of jobs, served in turn. */
class Rota {
  private readonly waiting = new Set<Job[]>();

  get isEmpty(): boolean {
    return this.waiting.size === 0;
  }

  add(queue: Job[], job: Job): void {
    queue.push(job);
    this.waiting.add(queue);
  }

  serve(now: number): void {
    const [queue] = this.waiting;
    const job = queue?.shift();
    if (!queue || !job) return;
    this.waiting.delete(queue);
    try {
      if (job(now + JOB_MS) === MORE) queue.push(job);
    } finally {
      if (queue.length > 0) this.waiting.add(queue);
    }
  }
}

export class Turns {
  private readonly urgent = new Rota();
  private readonly background = new Rota();
  private scheduled = false;

  constructor(
    private readonly onError: (error: unknown) => void,
    private readonly now: () => number = () => performance.now(),
  ) {}

  lane(): Lane {
    const adder = (rota: Rota, queue: Job[]) => (job: Job) => {
      rota.add(queue, job);
      this.schedule();
    };
    return { soon: adder(this.urgent, []), later: adder(this.background, []) };
  }

  private schedule(): void {
    if (this.scheduled || (this.urgent.isEmpty && this.background.isEmpty)) return;
    this.scheduled = true;
    setImmediate(() => this.run());
  }

  private run(): void {
    const end = this.now() + SLICE_MS;
    const isAnswering = !this.urgent.isEmpty;
    while (!this.urgent.isEmpty && this.now() < end) this.serve(this.urgent);
    // Broadcasts always get a job in, so they cannot starve. More would keep back the commits that were just begun.
    do this.serve(this.background);
    while (!isAnswering && !this.background.isEmpty && this.now() < end);
    this.scheduled = false;
    this.schedule();
  }

  private serve(rota: Rota): void {
    try {
      rota.serve(this.now());
    } catch (error) {
      this.onError(error);
    }
  }
}

/** Runs a generator in as many jobs as it takes, and resolves to what it yielded in each. */
export function inSlices<Item, Slice>(
  queue: (job: Job) => void,
  items: Iterator<Item>,
  pack: (items: Item[]) => Slice,
): Promise<Slice[]> {
  const slices: Slice[] = [];
  return new Promise((resolve, reject) =>
    queue((until) => {
      try {
        const made: Item[] = [];
        let next = items.next();
        for (; !next.done; next = items.next()) {
          made.push(next.value);
          if (performance.now() > until) break;
        }
        slices.push(pack(made));
        return next.done ? resolve(slices) : MORE;
      } catch (error) {
        return reject(error);
      }
    }),
  );
}

/** Runs `work` as a job, and resolves to what it returns. */
export function inTurn<Result>(queue: (job: Job) => void, work: () => Result): Promise<Result> {
  return new Promise((resolve, reject) =>
    queue(() => {
      try {
        resolve(work());
      } catch (error) {
        reject(error);
      }
    }),
  );
}

/**
 * Shares one promise among any number who wait, and hands it to a few in each turn of the event loop. All who await
 * a plain promise go on in one stretch, and a whole room may be waiting.
 */
export function turnstile<Result>(shared: Promise<Result>): () => Promise<Result> {
  let latest = shared;
  let waiters = 0;
  return () => {
    if (++waiters % WAITERS_PER_TURN === 0)
      latest = latest.then((result) => new Promise((resolve) => setImmediate(resolve, result)));
    return latest;
  };
}
