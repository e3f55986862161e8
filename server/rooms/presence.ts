import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Context } from "../context.ts";
import { type RoomState, seated } from "../game/state.ts";
import type { Attendance } from "../journal/attendance.ts";
import type { Audience } from "./audience.ts";

/** A reload is over within this, so it never shows as being away. */
const SETTLE_MS = 1000;
/** Longer than a long poll, and than three of the heartbeats with which servers repeat themselves. */
const HEARD_LATELY_MS = 35_000;

/** Which of a room's seats have somebody there: on a socket, over HTTP, or on another server. */
export class Presence {
  away: number[] = [];
  private readonly server = randomUUID();
  private readonly requests = new Map<number, number>();
  private readonly elsewhere = new Map<string, { seats: number[]; heardAt: number }>();
  private announced: number[] | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly context: Context,
    private readonly audience: Audience,
    private readonly state: () => RoomState,
  ) {}

  sawRequest(seatId: number): void {
    if (!this.requests.has(seatId)) this.reviewSoon();
    this.requests.set(seatId, this.context.now());
  }

  hear({ server, seats }: Attendance): void {
    // A server that has just opened the room knows nothing of this one's seats yet.
    if (!this.elsewhere.has(server)) this.announced = undefined;
    this.elsewhere.set(server, { seats, heardAt: this.context.now() });
    this.reviewSoon();
  }

  reviewSoon(): void {
    this.timer ??= setTimeout(() => this.review(), SETTLE_MS);
  }

  /** Repeats this server's seats even if they have not changed, and forgets servers that have gone quiet. */
  heartbeat(): void {
    this.announced = undefined;
    this.review();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private review(): void {
    this.stop();
    const state = this.state();
    const since = this.context.now() - HEARD_LATELY_MS;
    for (const [seatId, heardAt] of this.requests) if (heardAt < since) this.requests.delete(seatId);
    for (const [server, { heardAt }] of this.elsewhere) if (heardAt < since) this.elsewhere.delete(server);

    const here = [...this.audience.seatIds(), ...this.requests.keys()];
    if (!isDeepStrictEqual(here, this.announced))
      this.context.attendance.announce(state.code, { server: this.server, seats: here });
    this.announced = here;

    const present = new Set([here, ...[...this.elsewhere.values()].map(({ seats }) => seats)].flat());
    const away = seated(state)
      .filter((seat) => !seat.computer && !present.has(seat.id))
      .map((seat) => seat.id);
    if (!isDeepStrictEqual(away, this.away)) this.audience.tellPresence(state, away);
    this.away = away;
  }
}
