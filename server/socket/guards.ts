/** Socket.IO puts no limit on what a client sends, or on what waits for one that does not read. */
import type { Limits } from "../limits.ts";
import { backlogBytes, cutOff, type RoomSocket, type SocketServer } from "./wire.ts";

const CHECK_MS = 2000;

/** A client that is cut off reconnects if it is alive, and gets a whole view. Returns the function that stops the checks. */
export function dropSlowReaders(io: SocketServer, limits: Limits): () => void {
  const timer = setInterval(() => {
    for (const socket of io.sockets.sockets.values())
      if (backlogBytes(socket) > limits.backlogBytes) cutOff(socket.conn);
  }, CHECK_MS);
  return () => clearInterval(timer);
}

/** Counts packets as they are read, before any is parsed, so that a flood costs no more than its first part. */
export function dropFloods(io: SocketServer, { flood }: Limits): void {
  io.engine.on("connection", (conn: RoomSocket["conn"]) => {
    let [since, packets] = [0, 0];
    conn.on("packet", () => {
      const now = performance.now();
      if (now > since + flood.seconds * 1000) [since, packets] = [now, 0];
      if (++packets > flood.points) cutOff(conn);
    });
  });
}
