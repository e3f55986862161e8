/** Everyone who is connected to one room on this server, and what each of them is told. */
import { isPassing, type Problem } from "../../shared/result.ts";
import { type Actor, type Credentials, identify, isInsider } from "../game/actor.ts";
import { changeFor, isUrgent, type Step } from "../game/changes.ts";
import type { RoomEvent } from "../game/events.ts";
import type { RoomState } from "../game/state.ts";
import { isLarge, ownBoard, viewFor } from "../game/views.ts";
import { Channel } from "./channel.ts";
import { atOnce, type Pace, screenPace } from "./pace.ts";
import { emitTo, type RoomSocket } from "./wire.ts";

/** Up to this many sockets hear every change at once. */
const FEW = 10;

/** After these, someone may have lost their place in the room, or have a new one. */
const CHANGES_ROLES = new Set<RoomEvent["type"]>([
  "departed",
  "seatMoved",
  "locked",
  "hostChanged",
  "roundStarted",
  "configured",
]);

export interface Member {
  socket: RoomSocket;
  credentials: Credentials | null;
  actor: Actor;
  channel: Channel;
  /** How many of this socket's guesses await their acks, which will tell it what `seat:board` would. */
  guessing: number;
  /** The positions of the seat's rows that it was not told of meanwhile. */
  untold: number[];
}

/** A client comes back by itself after its transport drops, but not after a `disconnect()`. */
export function turnAway(socket: RoomSocket, problem: Problem): void {
  if (isPassing(problem)) {
    socket.conn.close();
  } else {
    socket.emit("room:closed", problem);
    socket.disconnect();
  }
}

export class Audience {
  private readonly members = new Set<Member>();
  private readonly bySeat = new Map<number | Actor["role"], Member[]>();
  private readonly everyone: Channel;
  private readonly projectors: Channel;
  private readonly insiders: Channel;

  constructor(
    private readonly now: () => number,
    crowdPace: Pace,
  ) {
    const phones: Pace = (send, sentAt) =>
      this.everyone.size <= FEW ? atOnce(send) : crowdPace(send, sentAt);
    const screens: Pace = (send, sentAt) => (this.size <= FEW ? atOnce(send) : screenPace(send, sentAt));
    this.everyone = new Channel(phones);
    this.projectors = new Channel(screens);
    this.insiders = new Channel(screens);
  }

  get size(): number {
    return this.members.size;
  }

  /** The sockets of one seat, or of all who have the same seatless role, oldest first. */
  sharing(actor: Actor): readonly Member[] {
    return this.bySeat.get(actor.seatId ?? actor.role) ?? [];
  }

  seatIds(): number[] {
    return [...this.bySeat.keys()].filter((key) => typeof key === "number");
  }

  add(state: RoomState, socket: RoomSocket, credentials: Credentials | null, actor: Actor): Member {
    const member = {
      socket,
      credentials,
      actor,
      channel: this.channelFor(state, actor),
      guessing: 0,
      untold: [],
    };
    this.members.add(member);
    this.bySeat.set(actor.seatId ?? actor.role, [...this.sharing(actor), member]);
    member.channel.add(socket);
    this.tellView(state, [member]);
    return member;
  }

  delete(member: Member): void {
    if (!this.members.delete(member)) return;
    member.channel.delete(member.socket);
    const key = member.actor.seatId ?? member.actor.role;
    const others = this.sharing(member.actor).filter((each) => each !== member);
    if (others.length > 0) this.bySeat.set(key, others);
    else this.bySeat.delete(key);
  }

  dismiss(member: Member, problem: Problem): void {
    this.delete(member);
    // A turn later, so that the command which caused this is answered first.
    setImmediate(() => turnAway(member.socket, problem));
  }

  dismissAll(problem: Problem): void {
    for (const member of this.members) this.dismiss(member, problem);
  }

  publish(state: RoomState, steps: Step[]): void {
    if (steps.some(({ event }) => CHANGES_ROLES.has(event.type))) this.reviewRoles(state);
    for (const channel of [this.insiders, this.projectors, this.everyone]) {
      if (channel.size > 0) this.tell(channel, state, steps);
    }
    for (const { before, event, after } of steps) {
      if (isLarge(after) && !isLarge(before)) emitTo(this.everyone.sockets, "room:presence", { away: [] });
      if (event.type === "guessed") this.tellOwnRows(state, event.id, after.seq);
      if (event.type === "roundEnded" && state.settings.scramble && isLarge(state))
        this.tellOwnSecrets(state);
    }
  }

  /** Ends one of a socket's guesses. Rows that no ack told it of came from the seat's other devices. */
  guessAnswered(state: RoomState, member: Member, ackedSeq: number | undefined): void {
    member.untold = member.untold.filter((seq) => seq !== ackedSeq);
    if (--member.guessing > 0 || member.untold.length === 0 || member.actor.seatId === null) return;
    member.untold = [];
    member.socket.emit("seat:board", ownBoard(state, member.actor.seatId));
  }

  /** Phones in a large room are not told who is away: it would cost more than the game does. */
  tellPresence(state: RoomState, away: number[]): void {
    const channels = isLarge(state)
      ? [this.insiders, this.projectors]
      : [this.insiders, this.projectors, this.everyone];
    for (const channel of channels) if (channel.size > 0) emitTo(channel.sockets, "room:presence", { away });
  }

  private tell(channel: Channel, state: RoomState, steps: Step[]): void {
    const now = this.now();
    const changes = steps.map((step) => changeFor(step, channel === this.insiders, now));
    if (changes.every((change) => change !== null)) {
      channel.push(changes, state.seq);
      if (changes.some(isUrgent)) channel.flush();
      return;
    }
    channel.discard();
    for (const alike of this.bySeat.values()) if (alike[0]?.channel === channel) this.tellView(state, alike);
  }

  /** `alike` share a seat or a seatless role, so one view does for them all. */
  private tellView(state: RoomState, alike: readonly Member[]): void {
    if (!alike[0]) return;
    const sockets = alike.map(({ socket }) => socket);
    emitTo(sockets, "room:view", viewFor(state, alike[0].actor, this.now()));
  }

  private tellOwnRows(state: RoomState, seatId: number, seq: number): void {
    for (const { socket, guessing, untold } of this.bySeat.get(seatId) ?? []) {
      if (guessing === 0) socket.emit("seat:board", ownBoard(state, seatId));
      else untold.push(seq);
    }
  }

  private tellOwnSecrets(state: RoomState): void {
    for (const { socket, actor } of this.members) {
      if (actor.seatId !== null) socket.emit("seat:board", ownBoard(state, actor.seatId));
    }
    for (const role of ["projector", "watcher"] as const)
      this.tellView(state, this.sharing({ role, seatId: null }));
  }

  private reviewRoles(state: RoomState): void {
    for (const member of this.members) {
      const actor = identify(state, member.credentials);
      if (!actor.ok) {
        this.dismiss(member, actor.error);
        continue;
      }
      member.actor = actor.value;
      const channel = this.channelFor(state, actor.value);
      if (channel === member.channel) continue;
      member.channel.delete(member.socket);
      member.channel = channel;
      channel.add(member.socket);
    }
  }

  private channelFor(state: RoomState, actor: Actor): Channel {
    if (isInsider(state, actor)) return this.insiders;
    return actor.role === "projector" ? this.projectors : this.everyone;
  }
}
