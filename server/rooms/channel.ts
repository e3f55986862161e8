import type { Change } from "../../shared/protocol/changes.ts";
import type { Pace } from "./pace.ts";
import { emitTo, type RoomSocket } from "./wire.ts";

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

  /** Holds changes until the pace says to send. `seq` is the last change's. */
  push(changes: Change[], seq: number): void {
    this.list.push(...changes);
    this.seq = seq;
    this.cancel ??= this.pace(() => this.flush(), this.sentAt);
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
