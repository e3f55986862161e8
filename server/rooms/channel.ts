import type { Server, Socket } from "socket.io";
import type { Change } from "../../shared/protocol/changes.ts";
import type { ClientEvents, ServerEvents } from "../../shared/protocol/events.ts";

export type SocketServer = Server<ClientEvents, ServerEvents>;
export type RoomSocket = Socket<ClientEvents, ServerEvents>;

/** Up to this many sockets hear every change at once. */
const FEW = 10;

/** Writing to sockets is most of a guess's cost, so the more there are, the less often they are written to. */
export function intervalFor(sockets: number): number {
  return sockets <= FEW ? 0 : Math.min(300, 200 + sockets);
}

/** The sockets of one audience in one room, and the changes that they have yet to hear. */
export class Channel {
  size = 0;
  private list: Change[] = [];
  private seq = 0;
  private sentAt = -Infinity;
  private cancel: (() => void) | undefined;

  constructor(
    private readonly io: SocketServer,
    private readonly name: string,
    private readonly interval: () => number,
  ) {}

  add(socket: RoomSocket): void {
    this.size++;
    void socket.join(this.name);
  }

  delete(socket: RoomSocket): void {
    void socket.leave(this.name);
    if (--this.size === 0) this.discard();
  }

  /** Sends at once when the room was quiet, and otherwise when the interval is up. `seq` is the last change's. */
  push(changes: Change[], seq: number): void {
    this.list.push(...changes);
    this.seq = seq;
    if (this.cancel) return;
    const wait = this.sentAt + this.interval() - performance.now();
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
    this.everyone().emit("room:changes", { from: seq - list.length, seq, list });
  }

  discard(): void {
    this.cancel?.();
    this.cancel = undefined;
    this.list = [];
  }

  /** An emit here is encoded once, however many sockets hear it. */
  everyone(): ReturnType<SocketServer["to"]> {
    return this.io.to(this.name);
  }
}
