/**
 * The journal for several servers: one stream per room, whose entry ids are the positions. Pub/sub only
 * prompts the other servers to read, so a lost message delays a change and can never reorder or lose one.
 */
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Logger } from "pino";
import { FORMAT, type RoomEvent } from "../game/events.ts";
import {
  type Appended,
  type Attendance,
  decodeEvents,
  type Follower,
  type Journal,
  newerFormat,
} from "./journal.ts";
import { RedisConnection } from "./redis-connection.ts";

/** Events in one reply, so that the longest room still loads within the time allowed for each call. */
export const PAGE = 5000;
const FORMAT_KEY = "pegrace:format";
const ACTIVITY_KEY = "pegrace:activity";
const roomKey = (code: string): string => `pegrace:room:${code}`;

/** KEYS: room, activity. ARGV: code, note, expected position, time, events. The shebang makes it all or nothing. */
const APPEND = `#!lua
local seq = tonumber(ARGV[3])
if redis.call('XLEN', KEYS[1]) ~= seq then return 0 end
for place = 5, #ARGV do
  redis.call('XADD', KEYS[1], (seq + place - 4) .. '-0', 'format', '${FORMAT}', 'json', ARGV[place])
end
redis.call('ZADD', KEYS[2], ARGV[4], ARGV[1])
redis.call('PUBLISH', KEYS[1], ARGV[2])
return 1`;

/** KEYS: room, activity. ARGV: code, note, latest time of activity. */
const REMOVE = `
if tonumber(redis.call('ZSCORE', KEYS[2], ARGV[1]) or 0) > tonumber(ARGV[3]) then return 0 end
redis.call('DEL', KEYS[1])
redis.call('ZREM', KEYS[2], ARGV[1])
redis.call('PUBLISH', KEYS[1], ARGV[2])
return 1`;

/** A script like APPEND, so that it fails whenever that would: out of memory, on a replica, before Redis 7. */
const PROBE = `#!lua
return redis.call('INCR', KEYS[1])`;

/** Without these, Redis may forget what it has acknowledged. */
const DURABLE = { appendonly: "yes", appendfsync: "always", "maxmemory-policy": "noeviction" };

interface Note {
  sender: string;
  attendance?: Attendance;
}

export async function openRedisJournal(url: string, log: Logger): Promise<Journal> {
  const redis = new RedisConnection(url, log);
  const journal = new RedisJournal(redis);
  try {
    await redis.open();
    const format = await redis.inTime(redis.client.set(FORMAT_KEY, FORMAT, { condition: "NX", GET: true }));
    if (Number(format) > FORMAT) throw newerFormat(Number(format));
    await journal.probe();
  } catch (error) {
    redis.close();
    throw error;
  }
  // Hosted services often turn CONFIG off, and then there is no telling.
  const settings = await redis.inTime(redis.client.configGet(Object.keys(DURABLE))).catch(() => DURABLE);
  if (!isDeepStrictEqual({ ...settings }, DURABLE))
    log.warn({ settings, needed: DURABLE }, "with these settings Redis can lose acknowledged guesses");
  return journal;
}

class RedisJournal implements Journal {
  private readonly sender = randomUUID();
  private readonly followers = new Map<string, Follower>();

  constructor(private readonly redis: RedisConnection) {
    // Whatever was published while a connection was down is lost, so every room looks for itself.
    for (const line of [redis.client, redis.listener]) {
      line.on("ready", () => {
        for (const channel of this.followers.keys()) this.subscribe(channel);
      });
    }
  }

  async read(code: string, after: number): Promise<RoomEvent[] | null> {
    const { client } = this.redis;
    const key = roomKey(code);
    const [length, entries] = await this.redis.inTime(
      Promise.all([client.xLen(key), client.xRange(key, `${after + 1}-0`, "+", { COUNT: PAGE })]),
    );
    if (length === 0 || length < after) return null;
    const stored = (entries ?? []).map(({ id, message }) => ({
      seq: Number.parseInt(id, 10),
      format: Number(message.format),
      json: message.json ?? "",
    }));
    const events = decodeEvents(stored, after);
    const rest = events.length === PAGE ? await this.read(code, after + PAGE) : [];
    return rest && events.concat(rest);
  }

  async append(code: string, expectedSeq: number, events: RoomEvent[], activeAt: number): Promise<Appended> {
    const lines = events.map((event) => JSON.stringify(event));
    return (await this.run(APPEND, code, [expectedSeq, activeAt, ...lines])) === 1 ? "saved" : "conflict";
  }

  async remove(code: string, ifIdleSince = Number.MAX_SAFE_INTEGER): Promise<void> {
    await this.run(REMOVE, code, [ifIdleSince]);
  }

  idleSince(time: number): Promise<string[]> {
    return this.redis.inTime(this.redis.client.zRangeByScore(ACTIVITY_KEY, "-inf", time));
  }

  async probe(): Promise<void> {
    await this.redis.inTime(this.redis.client.eval(PROBE, { keys: ["pegrace:probe"] }));
  }

  follow(code: string, follower: Follower): () => void {
    const channel = roomKey(code);
    this.followers.set(channel, follower);
    this.subscribe(channel);
    return () => {
      this.followers.delete(channel);
      this.redis.listener.unsubscribe(channel, this.hear).catch(ignore);
    };
  }

  announce(code: string, attendance: Attendance): void {
    this.redis.client.publish(roomKey(code), this.note(attendance)).catch(ignore);
  }

  async close(): Promise<void> {
    this.redis.close();
  }

  private run(script: string, code: string, rest: (string | number)[]): Promise<unknown> {
    const given = {
      keys: [roomKey(code), ACTIVITY_KEY],
      arguments: [code, this.note(), ...rest.map(String)],
    };
    return this.redis.inTime(this.redis.client.eval(script, given));
  }

  private note(attendance?: Attendance): string {
    return JSON.stringify({ sender: this.sender, attendance } satisfies Note);
  }

  private subscribe(channel: string): void {
    const { listener } = this.redis;
    // The room may have moved on between its last read and now.
    listener.subscribe(channel, this.hear).then(() => this.followers.get(channel)?.onNews(), ignore);
  }

  private readonly hear = (message: string, channel: string): void => {
    const { sender, attendance } = readNote(message);
    if (sender === this.sender) return;
    if (attendance) this.followers.get(channel)?.onAttendance(attendance);
    else this.followers.get(channel)?.onNews();
  };
}

/** A note that cannot be read, as from another release, is still a prompt to look. */
function readNote(message: string): Partial<Note> {
  try {
    return { ...JSON.parse(message) };
  } catch {
    return {};
  }
}

/** For calls that are made again anyway once the connection is back. */
function ignore(): void {}
