/**
 * Runs one task at a time, shared between rooms by the time that each has used (start-time fair queueing). However much
 * a room has asked for, another room's quick task waits only for the one that is running.
 */

interface Share {
  tasks: (() => Promise<void>)[];
  /** Where the room's use has reached, in milliseconds on a scale that all share. */
  usedTo: number;
}

export class FairQueue {
  private readonly shares = new Map<string, Share>();
  private servedTo = 0;
  private isRunning = false;

  constructor(private readonly now: () => number = () => performance.now()) {}

  run<Result>(room: string, task: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const share = this.shares.get(room) ?? { tasks: [], usedTo: 0 };
      // A room cannot save up the time for which it asked nothing.
      share.usedTo = Math.max(share.usedTo, this.servedTo);
      share.tasks.push(() => task().then(resolve, reject));
      this.shares.set(room, share);
      if (!this.isRunning) void this.serve();
    });
  }

  private async serve(): Promise<void> {
    this.isRunning = true;
    for (let share = this.next(); share; share = this.next()) {
      const startedAt = this.now();
      this.servedTo = share.usedTo;
      await share.tasks.shift()?.();
      share.usedTo += this.now() - startedAt;
    }
    this.shares.clear();
    this.isRunning = false;
  }

  private next(): Share | undefined {
    let next: Share | undefined;
    for (const [room, share] of this.shares) {
      if (share.tasks.length === 0) {
        if (share.usedTo <= this.servedTo) this.shares.delete(room);
      } else if (!next || (share.usedTo - next.usedTo || share.tasks.length - next.tasks.length) < 0) {
        next = share;
      }
    }
    return next;
  }
}
