import { type Parsed, type Refusal, refuse } from "../../shared/result.ts";
import type { Context } from "../context.ts";
import { type Actor, type Credentials, identify } from "../game/actor.ts";
import type { Step } from "../game/changes.ts";
import { NOTHING_TO_DO } from "../game/decision.ts";
import { nextDeadline } from "../game/settle.ts";
import type { RoomState } from "../game/state.ts";
import { isLarge } from "../game/views.ts";
import { Audience, type Member } from "./audience.ts";
import type { Pace } from "./pace.ts";
import { Presence } from "./presence.ts";
import { RoomQueue } from "./queue.ts";
import { RESTARTING } from "./refusals.ts";
import { Rivals } from "./rivals.ts";
import type { RoomSocket } from "./wire.ts";

const RETRY_MS = 1000;
const TOO_MANY_TABS = refuse(
  "not_allowed",
  "This seat is open in too many other tabs. Reload to use this one.",
);

/** A room that is open in this server's memory: its queue, with all that hangs on it. */
export class Room {
  readonly queue: RoomQueue;
  readonly audience: Audience;
  readonly presence: Presence;
  usedAt: number;
  private readonly rivals: Rivals;
  private readonly waiters = new Set<() => void>();
  private readonly subscriptions: (() => void)[];
  private timer: NodeJS.Timeout | undefined;
  /** Once the room is closed, what a latecomer is told. */
  private closed: Refusal | undefined;

  constructor(
    state: RoomState,
    private readonly context: Context,
    crowdPace: Pace,
    private readonly onClosed: () => void,
  ) {
    this.usedAt = context.now();
    this.queue = new RoomQueue(state, context, {
      onSaved: (steps) => this.saved(steps),
      onGone: (refusal) => this.close(refusal),
      onFailure: () => this.promptIn(RETRY_MS),
    });
    this.audience = new Audience(context.now, crowdPace);
    this.presence = new Presence(context, this.audience, () => this.state);
    this.rivals = new Rivals(context, this.queue);
    this.subscriptions = [
      context.journal.follow(state.code, () => void this.refresh()),
      context.attendance.listen(state.code, (attendance) => this.presence.hear(attendance)),
    ];
    this.rivals.review();
    this.watchDeadline();
  }

  get state(): RoomState {
    return this.queue.state;
  }

  get isAttended(): boolean {
    return this.audience.size > 0 || this.waiters.size > 0;
  }

  /** Reads what other servers have added, and settles what is overdue. */
  async refresh(): Promise<void> {
    if (this.closed) return;
    const answer = await this.queue.run(() => NOTHING_TO_DO);
    if (answer.ok) this.watchDeadline();
    else this.promptIn(RETRY_MS);
  }

  crowdsOut(actor: Actor): Refusal | null {
    const full = this.audience.sharing(actor).length >= this.context.limits.watchersPerRoom;
    return actor.role === "watcher" && full
      ? refuse("room_full", "This room has as many watchers as it can take.")
      : null;
  }

  enter(socket: RoomSocket, credentials: Credentials | null): Parsed<Member> {
    if (this.closed) return this.closed;
    const actor = identify(this.state, credentials);
    if (!actor.ok) return actor;
    const crowded = this.crowdsOut(actor.value);
    if (crowded) return crowded;
    if (credentials) credentials.knownSeat = actor.value.seatId ?? undefined;
    // The oldest gives way, since it is most likely a connection that has died unnoticed.
    const [oldest, ...newer] = credentials ? this.audience.sharing(actor.value) : [];
    if (oldest && newer.length + 1 >= this.context.limits.socketsPerSeat)
      this.audience.dismiss(oldest, TOO_MANY_TABS.error);
    const member = this.audience.add(this.state, socket, credentials, actor.value);
    const hearsPresence =
      !isLarge(this.state) || actor.value.role === "host" || actor.value.role === "projector";
    if (hearsPresence) socket.emit("room:presence", { away: this.presence.away });
    this.presence.reviewSoon();
    return { ok: true, value: member };
  }

  exit(member: Member): void {
    this.audience.delete(member);
    this.usedAt = this.context.now();
    if (!this.closed) this.presence.reviewSoon();
  }

  /** Resolves once the room has moved past `seq` or is closed, or when `signal` gives up. */
  movedPast(seq: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.state.seq <= seq && !this.closed && !signal.aborted) return;
        this.waiters.delete(check);
        resolve();
      };
      this.waiters.add(check);
      signal.addEventListener("abort", check);
      check();
    });
  }

  /** With a refusal, the audience is turned away with it. */
  close(refusal?: Refusal): void {
    if (this.closed) return;
    this.closed = refusal ?? RESTARTING;
    clearTimeout(this.timer);
    for (const cancel of this.subscriptions) cancel();
    this.rivals.stop();
    this.presence.stop();
    if (refusal) this.audience.dismissAll(refusal.error);
    for (const check of this.waiters) check();
    this.onClosed();
  }

  private saved(steps: Step[]): void {
    if (this.closed) return;
    this.audience.publish(this.state, steps);
    for (const check of this.waiters) check();
    if (steps.every(({ event }) => event.type === "guessed")) return;
    this.rivals.review();
    this.presence.reviewSoon();
    this.watchDeadline();
  }

  private watchDeadline(): void {
    this.promptIn(nextDeadline(this.state) - this.context.now());
  }

  private promptIn(ms: number): void {
    clearTimeout(this.timer);
    if (!this.closed && ms < Infinity) this.timer = setTimeout(() => void this.refresh(), Math.max(1, ms));
  }
}
