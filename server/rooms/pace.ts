/** When a room's news is sent. Times are on the clock of `performance.now`. */

/** Arranges for `send` to be called, given when it last was. Returns the function that calls it off. */
export type Pace = (send: () => void, sentAt: number) => () => void;

const SCREEN_INTERVAL_MS = 15;
/** Writing to sockets is most of a guess's cost, so a crowd is written to less often. */
const CROWD_INTERVAL_MS = 280;
/** Crowds are written to in runs, since a write costs far less amid others. Acks wait while a run lasts. */
const RUN_MS = 6;
const REST_MS = 30;

/** Even "at once" is the next turn of the event loop, so that the acks go first. */
export function atOnce(send: () => void): () => void {
  const immediate = setImmediate(send);
  return () => clearImmediate(immediate);
}

export function screenPace(send: () => void, sentAt: number): () => void {
  const wait = sentAt + SCREEN_INTERVAL_MS - performance.now();
  if (wait <= 0) return atOnce(send);
  const timer = setTimeout(send, wait);
  return () => clearTimeout(timer);
}

/**
 * All the crowds of one server, taking turns, oldest news first. When there are more than a run can serve,
 * each hears less often and in larger batches, and the server keeps its time for guesses.
 */
export class CrowdRota {
  private readonly turns = new Set<{ send: () => void; dueAt: number }>();
  private resting = false;

  readonly pace: Pace = (send, sentAt) => {
    const turn = { send, dueAt: sentAt + CROWD_INTERVAL_MS };
    this.turns.add(turn);
    this.rest();
    return () => this.turns.delete(turn);
  };

  private rest(): void {
    if (this.resting || this.turns.size === 0) return;
    this.resting = true;
    setTimeout(() => this.run(), REST_MS);
  }

  private run(): void {
    const start = performance.now();
    for (const turn of this.turns) {
      if (turn.dueAt > start) continue;
      this.turns.delete(turn);
      turn.send();
      if (performance.now() - start >= RUN_MS) break;
    }
    this.resting = false;
    this.rest();
  }
}
