/** The socket door. Socket.IO ends the process on a throw in a handler, so every way in is guarded here. */
import type { Server as HttpServer } from "node:http";
import { Server } from "socket.io";
import { type Answer, type Problem, refuse } from "../../shared/result.ts";
import type { Context } from "../context.ts";
import { credentialsFor } from "../game/actor.ts";
import type { Gate } from "../network.ts";
import { type Member, turnAway } from "../rooms/audience.ts";
import type { Caller, Desk } from "../rooms/desk.ts";
import type { Room } from "../rooms/room.ts";
import type { RoomSocket, SocketServer } from "../rooms/wire.ts";

const FAILED = refuse("unavailable", "The server could not handle that. Try again in a moment.");

interface Visit {
  room: Room;
  caller: Caller;
}

export function createSocketServer({ limits }: Context, gate: Gate): SocketServer {
  return new Server({
    serveClient: false,
    maxHttpBufferSize: limits.frameBytes,
    pingInterval: 12_000,
    pingTimeout: 10_000,
    connectTimeout: 20_000,
    // CORS does not cover WebSocket.
    allowRequest: (request, allow) => allow("This origin is not allowed.", gate.isOwnOrigin(request)),
  });
}

export interface SocketDoor {
  context: Context;
  desk: Desk;
  gate: Gate;
  release: string;
}

export function openSocketDoor(io: SocketServer, http: HttpServer, door: SocketDoor): void {
  const { context } = door;
  io.attach(http);
  io.use((socket, next) => {
    void guarded(context, () => admit(io, socket, door)).then((admitted) => {
      if (!admitted.ok) return next(handshakeError(admitted.error));
      socket.data = admitted;
      next();
    });
  });
  io.on(
    "connection",
    (socket) => void guarded(context, async () => serve(socket, socket.data as Visit, door)),
  );
}

async function admit(
  io: SocketServer,
  socket: RoomSocket,
  { context, desk, gate }: SocketDoor,
): Promise<Answer<Visit>> {
  // The engine's count takes in this connection and all the others that are still being admitted.
  if (Math.max(io.engine.clientsCount, io.sockets.sockets.size + 1) > context.limits.sockets)
    return refuse("unavailable", "This server is full. Try again in a moment.");
  const token: unknown = socket.handshake.auth.token ?? "";
  if (typeof token !== "string") return refuse("bad_token", "The token must be a string.");
  const caller = {
    address: gate.addressOf(socket.request),
    credentials: token ? credentialsFor(token) : null,
  };
  const admitted = await desk.admit(caller, String(socket.handshake.query.room));
  if (!admitted.ok) return admitted;
  const { room, actor } = admitted;
  return room.crowdsOut(actor) ?? { ok: true, room, caller };
}

function serve(socket: RoomSocket, visit: Visit, door: SocketDoor): Answer {
  const { context } = door;
  // As Socket.IO's guide to memory advises: nothing reads the first request once its sender is admitted.
  Object.assign(socket.conn, { request: null });
  socket.emit("server:release", door.release);
  const entered = visit.room.enter(socket, visit.caller.credentials);
  if (!entered.ok) {
    turnAway(socket, entered.error);
    return entered;
  }
  const member = entered.value;
  context.metrics.sockets.inc();
  socket.on("disconnect", () => {
    context.metrics.sockets.dec();
    visit.room.exit(member);
  });
  // An "error" event with no listener would throw, and a client can send one.
  socket.on("error", () => {});
  socket.onAny(async (name: unknown, ...given: unknown[]) => {
    const ack = typeof given.at(-1) === "function" ? (given.pop() as (answer: Answer) => void) : undefined;
    const answer = await guarded(context, () => command(member, visit, door, String(name), given[0]));
    ack?.(answer);
  });
  return entered;
}

async function command(
  member: Member,
  { room, caller }: Visit,
  { context, desk }: SocketDoor,
  name: string,
  payload: unknown,
): Promise<Answer> {
  const isGuess = name === "round:guess";
  if (isGuess) member.guessing++;
  const answer: Answer<{ seq?: number }> = await guarded(context, () =>
    desk.command(room, caller, member.socket.id, name, payload),
  );
  if (isGuess) room.audience.guessAnswered(room.state, member, answer.ok ? answer.seq : undefined);
  return answer;
}

async function guarded<Fields>(
  { log }: Context,
  work: () => Promise<Answer<Fields>>,
): Promise<Answer<Fields>> {
  try {
    return await work();
  } catch (error) {
    log.error({ err: error }, "a socket's request failed");
    return FAILED;
  }
}

function handshakeError(problem: Problem): Error {
  return Object.assign(new Error(problem.message), { data: problem });
}
