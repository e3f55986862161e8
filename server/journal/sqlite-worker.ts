/** The entry of the thread that writes the SQLite journal. */
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { connectToWrite, type Write, Writer } from "./sqlite-writer.ts";

export interface Setup {
  file: string;
  format: number;
}

export type Request = Write | "close";
/** For the oldest writes that are still unanswered: whether each changed anything, or why all failed. */
export type Reply = boolean[] | { failed: number; reason: string };

/** Rewriting a large file holds up commits, so it waits until nobody has played for this long. */
const QUIET_MS = 60_000;

const port = parentPort as MessagePort;
const { file, format } = workerData as Setup;
const writer = new Writer(connectToWrite(file), format);

/** The last server may have crashed between deleting a room and rewriting the file. */
let isFirstLull = true;
const lull = setTimeout(() => {
  if (isFirstLull || writer.hasTraces) writer.rewrite();
  isFirstLull = false;
}, QUIET_MS).unref();

port.on("message", (first: Request) => {
  // Whatever arrived during the last commit, from any rooms, shares the next.
  const writes: Write[] = [];
  let request: Request | undefined = first;
  for (; request !== undefined && request !== "close"; request = receiveMessageOnPort(port)?.message)
    writes.push(request);
  if (writes.some(([kind]) => kind !== "probe")) lull.refresh();
  if (writes.length > 0) port.postMessage(commit(writes));
  if (request !== "close") return;
  writer.close();
  port.close();
});

function commit(writes: Write[]): Reply {
  try {
    return writer.commit(writes);
  } catch (error) {
    return { failed: writes.length, reason: (error as Error).message };
  }
}
