/**
 * Gets a socket past a school's filter. Socket.IO tries another transport only after an error, but a filter may
 * let a WebSocket hang, go silent or close. So each stall moves on to the next way of connecting.
 */
import type { Socket } from "socket.io-client";

const WAYS = [
  // First, since it is the fastest and needs no sticky routing.
  { transports: ["websocket", "polling"], timeout: 3000 },
  // This moves up to a WebSocket only after one has carried a message each way.
  { transports: ["polling", "websocket"], timeout: 8000 },
  { transports: ["polling"], timeout: 8000 },
] as const;

/** A connection that ends this young, or has not been let in by then, did not work. */
const TRIAL_MS = 6000;

/** Connects the socket. Returns what to call when the open connection has stopped answering. */
export function connectPastFilters(socket: Socket): () => void {
  let turn = 0;
  let trial: ReturnType<typeof setTimeout> | undefined;
  function takeNextWay(): void {
    const { transports, timeout } = WAYS[turn++ % WAYS.length] ?? WAYS[0];
    socket.io.timeout(timeout).opts.transports = [...transports];
  }
  function stalled(): void {
    takeNextWay();
    socket.disconnect().connect();
  }
  socket.io.on("error", ({ message }) => message === "timeout" && takeNextWay());
  socket.io.on("open", () => {
    trial = setTimeout(() => {
      trial = undefined;
      // On the last way, a slow answer is a busy server, which another try would only slow further.
      if (!socket.connected && turn % WAYS.length > 0) stalled();
    }, TRIAL_MS);
  });
  socket.io.on("close", (reason) => {
    if (reason === "ping timeout" || (trial && reason !== "forced close")) takeNextWay();
    clearTimeout(trial);
    trial = undefined;
  });
  takeNextWay();
  socket.connect();
  return stalled;
}
