/** The Node server under both doors. */

import { createServer, IncomingMessage, type RequestListener, type Server } from "node:http";
import type { Socket } from "node:net";
import type { Lane, Turns } from "../turns.ts";

/**
 * Node hands every request that offers an upgrade to Socket.IO, which hangs up on all but its own. Java's
 * HttpClient and `curl --http2` offer h2c with each plain request, so here such an offer is simply not taken.
 * Node 20 has no option for this.
 */
class Request extends IncomingMessage {
  declare private offered: boolean;

  get upgrade(): boolean {
    return this.offered && (this.method === "CONNECT" || this.headers.upgrade?.toLowerCase() === "websocket");
  }

  set upgrade(offered: boolean) {
    this.offered = offered;
  }
}

/** Longer than a proxy keeps an idle connection, so that it never sends a request down one that is closing. */
const KEEP_ALIVE_MS = 65_000;

const ROOM_IN_URL = /(?:\/rooms\/|[?&]room=)([^/?&]{0,20})/;
const MAX_LANES = 1000;

export function createListener(app: RequestListener, turns: Turns): Server {
  const http = createServer({ IncomingMessage: Request, keepAliveTimeout: KEEP_ALIVE_MS }, app);
  admitInTurn(http, turns);
  return http;
}

/**
 * Node handles every request that has arrived before it reads another socket, so a thousand at once would hold up
 * all other rooms. Instead each waits for its room's turn. Node has no hook that comes before both doors.
 */
function admitInTurn(http: Server, turns: Turns): void {
  const lanes = new Map<string, Lane>();
  const emit: (event: string, ...given: unknown[]) => boolean = http.emit.bind(http);
  http.emit = (event: string, ...given: unknown[]): boolean => {
    if (event !== "request" && event !== "upgrade") return emit(event, ...given);
    const { url = "", socket } = given[0] as IncomingMessage;
    const room = ROOM_IN_URL.exec(url)?.[1] ?? "";
    const lane = lanes.get(room) ?? turns.lane();
    if (lanes.size >= MAX_LANES) lanes.clear();
    lanes.set(room, lane);
    if (event === "upgrade") endInTurn(socket, lane);
    lane.later(() => socket.destroyed || emit(event, ...given));
    return true;
  };
}

/** When a hall's Wi-Fi drops, its sockets all end in one instant, and that takes as long as their handshakes. */
function endInTurn(socket: Socket, lane: Lane): void {
  // Node has let go of an upgrade's socket, and an error with no listener would end the process.
  socket.on("error", () => {});
  const emit: (event: string, ...given: unknown[]) => boolean = socket.emit.bind(socket);
  socket.emit = (event: string, ...given: unknown[]): boolean => {
    if (event !== "end" && event !== "close") return emit(event, ...given);
    lane.later(() => emit(event, ...given));
    return true;
  };
}

/** Some proxies strip the public URL's path before passing a request on, and some do not. Both work. */
export function acceptSubPath(http: Server, path: string): void {
  const strip = (request: IncomingMessage): void => {
    if (request.url?.startsWith(path)) request.url = request.url.slice(path.length - 1);
  };
  http.prependListener("request", strip).prependListener("upgrade", strip);
}
