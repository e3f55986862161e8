/** The front desk: what both doors do with a request. It throttles, parses, finds the room, and always answers. */
import type { z } from "zod";
import {
  COMMANDS,
  type CommandName,
  type CreatedRoom,
  createRoomSchema,
  joinSchema,
  type TakenSeat,
} from "../../shared/protocol/commands.ts";
import type { Report } from "../../shared/protocol/report.ts";
import { parseRoomCode } from "../../shared/protocol/room-code.ts";
import { isTooLarge, TOO_LARGE } from "../../shared/protocol/size.ts";
import type { Invitation, View } from "../../shared/protocol/view.ts";
import { type Answer, accept, type Parsed, refuse } from "../../shared/result.ts";
import { quote } from "../../shared/words.ts";
import type { Context } from "../context.ts";
import { type Actor, type Credentials, identify } from "../game/actor.ts";
import { join } from "../game/commands/join.ts";
import { decide } from "../game/decide.ts";
import { answer } from "../game/decision.ts";
import { invitation, viewFor } from "../game/views.ts";
import { Throttle } from "../limits.ts";
import { buildReport } from "../reports/build.ts";
import { ROOM_NOT_FOUND } from "./refusals.ts";
import type { Registry } from "./registry.ts";
import type { Room } from "./room.ts";

export interface Caller {
  address: string;
  credentials: Credentials | null;
}

export interface Admission {
  room: Room;
  actor: Actor;
}

export class Desk {
  private readonly perSeat: Throttle;
  private readonly perAddress: Throttle;
  private readonly roomCreation: Throttle;
  private readonly wrongCodes: Throttle;
  private readonly reports: Throttle;
  private longPolls = 0;

  constructor(
    private readonly context: Context,
    private readonly registry: Registry,
  ) {
    const { limits } = context;
    this.perSeat = new Throttle(limits.perSeat, "commands from this seat");
    this.perAddress = new Throttle(limits.perAddress, "requests from this network");
    this.roomCreation = new Throttle(limits.roomCreation, "new rooms from this network");
    this.wrongCodes = new Throttle(limits.wrongCodes, "wrong codes from this network");
    this.reports = new Throttle(limits.reports, "reports of this room");
  }

  async create({ address }: Caller, body: unknown): Promise<Answer<CreatedRoom>> {
    const request = parse(createRoomSchema, body);
    if (!request.ok) return request;
    return (await this.roomCreation.use(address)) ?? this.registry.create(request.value);
  }

  async invite({ address }: Caller, code: string): Promise<Answer<{ invitation: Invitation }>> {
    const room = await this.find({ address, credentials: null }, code);
    return room.ok ? room.value.queue.run((moment) => answer({ invitation: invitation(moment) })) : room;
  }

  async join({ address }: Caller, code: string, body: unknown): Promise<Answer<TakenSeat>> {
    const request = parse(joinSchema, body);
    if (!request.ok) return request;
    const room = await this.find({ address, credentials: null }, code);
    if (!room.ok) return room;
    const seat = await room.value.queue.run((moment) => join(moment, request.value));
    if (!seat.ok && request.value.seatCode !== undefined) await this.wrongCodes.use(address);
    return seat;
  }

  /** Finds the room and the caller's place in it, and counts one request against their limit. */
  async admit(caller: Caller, code: string): Promise<Answer<Admission>> {
    const found = await this.find(caller, code);
    // Past the limit on wrong codes, a made-up token must not tell which rooms exist.
    const admitted = found.ok ? await this.recognise(found.value, caller) : found;
    if (!caller.credentials) return admitted;
    if (admitted.ok) return (await this.perSeat.use(caller.credentials.hash)) ?? admitted;
    if (admitted.error.code === "bad_token") await this.wrongCodes.use(caller.address);
    return (await this.wrongCodes.check(caller.address)) ?? admitted;
  }

  /** Admits a caller who has no socket, so that the request itself shows them to be present. */
  async visit(caller: Caller, code: string): Promise<Answer<Admission>> {
    const admitted = await this.admit(caller, code);
    if (admitted.ok && admitted.actor.seatId !== null)
      admitted.room.presence.sawRequest(admitted.actor.seatId);
    return admitted;
  }

  async commandAt(code: string, caller: Caller, name: string, payload: unknown): Promise<Answer> {
    const admitted = await this.visit(caller, code);
    if (admitted.ok) return this.counted(name, await this.carryOut(admitted.room, caller, name, payload));
    // A token that has no seat any more is what a leave that is sent twice looks like.
    return name === "player:leave" && admitted.error.code === "bad_token" ? { ok: true } : admitted;
  }

  /** With `wait`, holds the answer until the room is past that position. */
  async view(
    room: Room,
    caller: Caller,
    wait?: { after: number; signal: AbortSignal },
  ): Promise<Answer<{ view: View }>> {
    if (wait) {
      if (this.longPolls >= this.context.limits.longPolls) {
        return refuse("unavailable", "Too many requests are waiting on this server. Try again in a moment.");
      }
      this.longPolls++;
      await room.movedPast(wait.after, wait.signal);
      this.longPolls--;
    }
    return room.queue.run(({ state, now }) => {
      const actor = identify(state, caller.credentials);
      return actor.ok ? answer({ view: viewFor(state, actor.value, now) }) : actor;
    });
  }

  /** A command on an open socket. A watcher's meets a limit of its own well before its network's. */
  async command(
    room: Room,
    caller: Caller,
    socketId: string,
    name: string,
    payload: unknown,
  ): Promise<Answer> {
    const refusal =
      (await this.perSeat.use(caller.credentials?.hash ?? socketId)) ??
      (caller.credentials ? null : await this.perAddress.use(caller.address)) ??
      (isTooLarge(payload) ? TOO_LARGE : null);
    return this.counted(name, refusal ?? (await this.carryOut(room, caller, name, payload)));
  }

  async report({ room, actor }: Admission): Promise<Answer<{ report: Report }>> {
    if (actor.role !== "host") return refuse("not_allowed", "Only the host can see the report.");
    return (
      (await this.reports.use(room.state.code)) ?? {
        ok: true,
        report: await buildReport(room.state, this.context),
      }
    );
  }

  private async carryOut(
    room: Room,
    { credentials }: Caller,
    name: string,
    payload: unknown,
  ): Promise<Answer> {
    if (!isCommand(name)) return refuse("invalid_request", `There is no command ${quote(name)}.`);
    const parsed = parse(COMMANDS[name], payload);
    if (!parsed.ok) return parsed;
    const result = await room.queue.run((moment) => decide(moment, credentials, name, parsed.value));
    return result.ok && name === "room:delete" ? this.registry.remove(room.state.code) : result;
  }

  private recognise(room: Room, { credentials }: Caller): Promise<Answer<Admission>> {
    return room.queue.run(({ state }) => {
      const actor = identify(state, credentials);
      return actor.ok ? answer({ room, actor: actor.value }) : actor;
    });
  }

  /** Those who hold a token get in even when their network has used up its limits. */
  private async find({ address, credentials }: Caller, typed: string): Promise<Parsed<Room>> {
    const throttled = credentials
      ? null
      : ((await this.wrongCodes.check(address)) ?? (await this.perAddress.use(address)));
    if (throttled) return throttled;
    const code = parseRoomCode(typed);
    const room = code ? await this.registry.open(code) : ROOM_NOT_FOUND;
    if (!room.ok && room.error.code === "room_not_found") await this.wrongCodes.use(address);
    return room;
  }

  private counted(name: string, result: Answer): Answer {
    const command = isCommand(name) ? name : "unknown";
    this.context.metrics.commands.inc({ command, result: result.ok ? "ok" : result.error.code });
    return result;
  }
}

function isCommand(name: string): name is CommandName {
  return Object.hasOwn(COMMANDS, name);
}

function parse<Schema extends z.ZodType>(schema: Schema, given: unknown): Parsed<z.infer<Schema>> {
  const result = schema.safeParse(given ?? {});
  if (result.success) return accept(result.data);
  const [{ path, message }] = result.error.issues as [z.core.$ZodIssue];
  return refuse("invalid_request", `${path.join(".") || "The request"}: ${message.slice(0, 200)}.`);
}
