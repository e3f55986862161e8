/** The Node server under both doors. */

import { createServer, IncomingMessage, type RequestListener, type Server } from "node:http";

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

export function createListener(app: RequestListener): Server {
  return createServer({ IncomingMessage: Request, keepAliveTimeout: KEEP_ALIVE_MS }, app);
}

/** Some proxies strip the public URL's path before passing a request on, and some do not. Both work. */
export function acceptSubPath(http: Server, path: string): void {
  const strip = (request: IncomingMessage): void => {
    if (request.url?.startsWith(path)) request.url = request.url.slice(path.length - 1);
  };
  http.prependListener("request", strip).prependListener("upgrade", strip);
}
