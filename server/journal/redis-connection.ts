import type { Logger } from "pino";
import { createClient } from "redis";

const TIMEOUT_MS = 3000;
const RECONNECT_MS = 250;

/** Two lines to Redis, one for commands and one for news. Once they have opened, they reconnect for ever. */
export class RedisConnection {
  readonly client;
  readonly listener;
  private opened = false;

  constructor(url: string, log: Logger) {
    const line = () =>
      createClient({
        url,
        // With the queue on, each call would stall for seconds while Redis is down.
        disableOfflineQueue: true,
        socket: { reconnectStrategy: (_retries, cause) => (this.opened ? RECONNECT_MS : cause) },
      }).on("error", (error: Error) => log.debug({ reason: error.message }, "no connection to Redis"));
    this.client = line();
    this.listener = line();
  }

  async open(): Promise<void> {
    await this.inTime(Promise.all([this.client.connect(), this.listener.connect()]));
    this.opened = true;
  }

  /** The client's own timeout covers only the wait to send, not a Redis that has stopped answering. */
  inTime<Result>(call: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error("Redis did not answer in time"));
        this.redial();
      }, TIMEOUT_MS);
      call.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  close(): void {
    for (const line of [this.client, this.listener]) if (line.isOpen) line.destroy();
  }

  /** After a failover or a cut cable, TCP can take a quarter of an hour to give up on a silent line. */
  private redial(): void {
    for (const line of [this.client, this.listener]) {
      if (!line.isReady) continue;
      line.destroy();
      // It rejects only when the line is closed for good.
      line.connect().catch(() => {});
    }
  }
}
