/**
 * The journal for several servers: one stream per room, whose entry ids are the positions. Pub/sub only
 * prompts the other servers to read, so a lost message delays a change and can never reorder or lose one.
 */
import { randomUUID } from "node:crypto";
import type { Logger } from "pino";
import { createClient } from "redis";
import { FORMAT, type RoomEvent } from "../game/events.ts";
import { type Attendance, decodeEvents, type Follower, type Journal, newerFormat } from "./journal.ts";

const TIMEOUT_MS = 3000;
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

interface Note {
  sender: string;
  attendance?: Attendance;
}

export async function openRedisJournal(url: string, log: Logger): Promise<Journal> {
  let started = false;
  const connection = () =>
    createClient({
      url,
      // With the queue on, each call would stall for seconds while Redis is down.
      disableOfflineQueue: true,
      socket: { reconnectStrategy: (_retries, cause) => (started ? 250 : cause) },
    }).on("error", (error: Error) => log.debug({ reason: error.message }, "no connection to Redis"));
  const client = connection();
  const listener = connection();
  const close = async (): Promise<void> => {
    for (const each of [client, listener]) if (each.isOpen) each.destroy();
  };

  try {
    await inTime(Promise.all([client.connect(), listener.connect()]));
    await client.set(FORMAT_KEY, FORMAT, { condition: "NX" });
    const format = Number(await client.get(FORMAT_KEY));
    if (format !== FORMAT) throw newerFormat(format);
  } catch (error) {
    await close();
    throw error;
  }
  started = true;

  const sender = randomUUID();
  const news = JSON.stringify({ sender } satisfies Note);
  const subscriptions = new Set<() => void>();
  // Whatever was published while a connection was down is lost, so every room looks for itself.
  for (const each of [client, listener]) {
    each.on("ready", () => {
      for (const subscribe of subscriptions) subscribe();
    });
  }
  const script = (source: string, code: string, rest: (string | number)[]): Promise<unknown> =>
    inTime(
      client.eval(source, {
        keys: [roomKey(code), ACTIVITY_KEY],
        arguments: [code, news, ...rest.map(String)],
      }),
    );

  return {
    async read(code: string, after: number): Promise<RoomEvent[] | null> {
      const key = roomKey(code);
      const [length, entries] = await inTime(
        Promise.all([client.xLen(key), client.xRange(key, `${after + 1}-0`, "+")]),
      );
      if (length === 0 || length < after) return null;
      const stored = (entries ?? []).map(({ id, message }) => ({
        seq: Number.parseInt(id, 10),
        format: Number(message.format),
        json: message.json ?? "",
      }));
      return decodeEvents(stored, after);
    },

    async append(code, expectedSeq, events, activeAt) {
      const saved = await script(APPEND, code, [
        expectedSeq,
        activeAt,
        ...events.map((event) => JSON.stringify(event)),
      ]);
      return saved === 1 ? "saved" : "conflict";
    },

    async remove(code, ifIdleSince = Number.MAX_SAFE_INTEGER) {
      await script(REMOVE, code, [ifIdleSince]);
    },

    idleSince: (time) => inTime(client.zRangeByScore(ACTIVITY_KEY, "-inf", time)),

    async probe() {
      await inTime(client.incr("pegrace:probe"));
    },

    follow(code: string, follower: Follower): () => void {
      const hear = (message: string): void => {
        const note = JSON.parse(message) as Note;
        if (note.sender === sender) return;
        if (note.attendance) follower.onAttendance(note.attendance);
        else follower.onNews();
      };
      const subscribe = (): void => {
        listener.subscribe(roomKey(code), hear).then(() => follower.onNews(), ignore);
      };
      subscriptions.add(subscribe);
      subscribe();
      return () => {
        subscriptions.delete(subscribe);
        listener.unsubscribe(roomKey(code), hear).catch(ignore);
      };
    },

    announce(code, attendance) {
      client.publish(roomKey(code), JSON.stringify({ sender, attendance } satisfies Note)).catch(ignore);
    },

    close,
  };
}

/** For calls that are made again anyway once the connection is back. */
function ignore(): void {}

/** The client's own timeout covers only the wait to send, not a Redis that has stopped answering. */
function inTime<Result>(call: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("Redis did not answer in time.")), TIMEOUT_MS);
    call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
