/**
 * Sends events straight to Engine.IO, in Socket.IO's format, which saves about 15% of a busy server's CPU.
 * Socket.IO's own `emit` first walks the whole payload in search of binary data, and its broadcasts hand
 * each socket a frame in two pieces.
 */
import type { Server, Socket } from "socket.io";
import { Sender } from "ws";
import type { ClientEvents, ServerEvents } from "../../shared/protocol/events.ts";

declare module "ws" {
  const Sender: { frame(data: Buffer, options: { fin: boolean; opcode: number }): Buffer[] };
}

export type SocketServer = Server<ClientEvents, ServerEvents>;
export type RoomSocket = Socket<ClientEvents, ServerEvents>;

const SOCKET_IO_EVENT = "2";
const ENGINE_IO_MESSAGE = "4";
const WHOLE_TEXT = { fin: true, opcode: 1 };

/** Encodes once, however many sockets hear it. */
export function emitTo<Name extends keyof ServerEvents>(
  sockets: Iterable<RoomSocket>,
  name: Name,
  ...payload: Parameters<ServerEvents[Name]>
): void {
  const packet = SOCKET_IO_EVENT + JSON.stringify([name, ...payload]);
  const frame = Buffer.concat(Sender.frame(Buffer.from(ENGINE_IO_MESSAGE + packet), WHOLE_TEXT));
  // Polling, or an Engine.IO that no longer knows this option, sends `packet` instead.
  const options = { compress: true, wsPreEncodedFrame: [frame] };
  for (const { conn } of sockets) conn.write(packet, options);
}
