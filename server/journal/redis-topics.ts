import { randomUUID } from "node:crypto";
import type { RedisConnection } from "./redis-connection.ts";

/** Given what another server said; or nothing, when something may have been missed. */
type Listener<Note> = (note: Partial<Note>) => void;

/** Publish and subscribe between servers. A server does not hear itself, and a note may be lost. */
export class RedisTopics<Note extends object> {
  private readonly sender = randomUUID();
  private readonly listeners = new Map<string, Listener<Note>>();

  constructor(private readonly redis: RedisConnection) {
    // Whatever was published while a connection was down is lost, so every listener is prompted.
    for (const line of [redis.client, redis.listener]) {
      line.on("ready", () => {
        for (const topic of this.listeners.keys()) this.subscribe(topic);
      });
    }
  }

  listen(topic: string, listener: Listener<Note>): () => void {
    this.listeners.set(topic, listener);
    this.subscribe(topic);
    return () => {
      this.listeners.delete(topic);
      this.redis.listener.unsubscribe(topic, this.hear).catch(ignore);
    };
  }

  publish(topic: string, note: Note): void {
    this.redis.client.publish(topic, this.signed(note)).catch(ignore);
  }

  /** A note as it travels, for a script that publishes it. */
  signed(note: Note): string {
    return JSON.stringify({ ...note, sender: this.sender });
  }

  private subscribe(topic: string): void {
    this.redis.listener.subscribe(topic, this.hear).then(() => this.listeners.get(topic)?.({}), ignore);
  }

  private readonly hear = (message: string, topic: string): void => {
    const { sender, ...note } = readNote(message);
    if (sender !== this.sender) this.listeners.get(topic)?.(note as Partial<Note>);
  };
}

/** A note that cannot be read, as from another release, is still a prompt to look. */
function readNote(message: string): { sender?: string } {
  try {
    return { ...JSON.parse(message) };
  } catch {
    return {};
  }
}

/** For calls that are made again anyway once the connection is back. */
function ignore(): void {}
