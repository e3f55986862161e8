/**
 * A room's time: the time of day, except that it never goes back. When the server's clock is set back, the room
 * carries on from where it was, so countdowns and the order of solvers survive.
 */
export class RoomClock {
  private aheadMs = 0;
  private latest = -Infinity;
  private readAt = performance.now();

  constructor(private readonly date: () => number) {}

  /** The journal may be ahead: after a restart, or when another server's clock is. */
  reach(time: number): void {
    this.latest = Math.max(this.latest, time);
  }

  readonly now = (): number => {
    const date = this.date();
    const readAt = performance.now();
    if (date + this.aheadMs < this.latest)
      this.aheadMs = this.latest + Math.ceil(readAt - this.readAt) - date;
    this.readAt = readAt;
    this.latest = date + this.aheadMs;
    return this.latest;
  };

  /** Both times, from one reading. */
  read(): { now: number; date: number } {
    const now = this.now();
    return { now, date: now - this.aheadMs };
  }
}
