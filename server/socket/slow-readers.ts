import type { SocketServer } from "../rooms/wire.ts";

const CHECK_MS = 2000;
/** Roughly what a queued packet costs beside its text. */
const PACKET_OVERHEAD_BYTES = 200;

/**
 * Socket.IO queues without limit for a client that does not read. Such a client is cut off; if it is alive
 * it reconnects and gets a whole view. Returns the function that stops the checks.
 */
export function dropSlowReaders(io: SocketServer, backlogBytes: number): () => void {
  const timer = setInterval(() => {
    for (const { conn } of io.sockets.sockets.values()) {
      const { writeBuffer } = conn as unknown as { writeBuffer: { data?: { length: number } }[] };
      const backlog = writeBuffer.reduce(
        (sum, { data }) => sum + (data?.length ?? 0) + PACKET_OVERHEAD_BYTES,
        0,
      );
      if (backlog > backlogBytes) conn.close(true);
    }
  }, CHECK_MS);
  return () => clearInterval(timer);
}
