import type { Change } from "../../shared/protocol/changes.ts";
import { emitTo, type RoomSocket } from "./wire.ts";

/** Up to this many sockets hear every change at once. */
export const FEW = 10;
/** Writing to sockets is most of a guess's cost, so a crowd is written to less often. */
const CROWD_INTERVAL_MS = 300;
/** Crowds in different rooms are written to at the same instants: a write costs far less amid a run of them. */
const CROWD_TICK_MS = 40;

/** When a channel may next send, given when it last did. Both are on the clock of `performance.now`. */
export type Pace = (sentAt: number) => number;

export function crowdPace(sentAt: number): number {
  return Math.ceil(Math.max(sentAt + CROWD_INTERVAL_MS, performance.now()) / CROWD_TICK_MS) * CROWD_TICK_MS;
}

/** The sockets of one audience in one room, and the changes that they have yet to hear. */
export class Channel {
  readonly sockets = new Set<RoomSocket>();
  private list: Change[] = [];
  private seq = 0;
  private sentAt = -Infinity;
  private cancel: (() => void) | undefined;

  constructor(private readonly pace: Pace) {}

  get size(): number {
    return this.sockets.size;
  }

  add(socket: RoomSocket): void {
    this.sockets.add(socket);
  }

  delete(socket: RoomSocket): void {
    this.sockets.delete(socket);
    if (this.size === 0) this.discard();
  }

  /** Sends at once when the room was quiet, and otherwise when the interval is up. `seq` is the last change's. */
  push(changes: Change[], seq: number): void {
    this.list.push(...changes);
    this.seq = seq;
    if (this.cancel) return;
    const wait = this.pace(this.sentAt) - performance.now();
    // Even "at once" is the next turn of the event loop, so that the acks go first.
    if (wait > 0) {
      const timer = setTimeout(() => this.flush(), wait);
      this.cancel = () => clearTimeout(timer);
    } else {
      const immediate = setImmediate(() => this.flush());
      this.cancel = () => clearImmediate(immediate);
    }
  }

  flush(): void {
    const { list, seq } = this;
    this.discard();
    if (list.length === 0) return;
    this.sentAt = performance.now();
    emitTo(this.sockets, "room:changes", { from: seq - list.length, seq, list });
  }

  discard(): void {
    this.cancel?.();
    this.cancel = undefined;
    this.list = [];
  }
}
