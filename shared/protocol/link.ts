/**
 * One seat's connection to a room, for the browser and the terminal alike. Socket.IO delivers at most once,
 * so every command is sent again, one at a time and in order, until the server has answered it.
 */
import { io, type Socket } from "socket.io-client";
import { type Answer, isPassing, type Problem, refuse } from "../result.ts";
import { applyChanges, type Changes } from "./changes.ts";
import type { CommandAnswer, CommandName, Payload } from "./commands.ts";
import type { ClientEvents, OwnBoard, ServerEvents } from "./events.ts";
import { isTooLarge, TOO_LARGE } from "./size.ts";
import type { View } from "./view.ts";

const ACK_TIMEOUT_MS = 6000;
const RETRY_MS = 1000;

export interface LinkOptions {
  /** The server's address, with its sub-path if it has one, ending in a slash. */
  baseUrl: string;
  code: string;
  token?: string | undefined;
  now: () => number;
  onChange: () => void;
  onRelease?: (release: string) => void;
}

export class RoomLink {
  view: View | undefined;
  away: ReadonlySet<number> = new Set();
  connected = false;
  /** A passing refusal that is holding things up. */
  trouble: Problem | undefined;
  /** Why the link has ended for good. */
  closed: Problem | undefined;

  private readonly socket: Socket<ServerEvents, ClientEvents>;
  private clockReadAt = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private resume: (() => void) | undefined;

  constructor(private readonly options: LinkOptions) {
    const { origin, pathname } = new URL(options.baseUrl);
    this.socket = io(origin, {
      path: `${pathname}socket.io`,
      query: { room: options.code },
      auth: options.token ? { token: options.token } : {},
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      reconnectionDelay: 500,
      reconnectionDelayMax: 3000,
      timeout: 8000,
      forceNew: true,
    });
    this.socket.on("room:view", (view) => this.takeView(view));
    this.socket.on("room:changes", (changes) => this.takeChanges(changes));
    this.socket.on("seat:board", (own) => this.takeOwn(own));
    this.socket.on("room:presence", ({ away }) => this.update({ away: new Set(away) }));
    this.socket.on("room:closed", (problem) => this.close(problem));
    this.socket.on("server:release", (release) => options.onRelease?.(release));
    this.socket.on("disconnect", () => this.dropped());
    this.socket.on("connect_error", (error) => this.turnedAway((error as { data?: Problem }).data));
  }

  /** The view's clock, moved on by the time since it arrived. The device's own time of day plays no part. */
  clock(): { remainingMs: number | null; elapsedMs: number } {
    const { phase, paused, remainingMs = null, elapsedMs = 0 } = this.view ?? {};
    const running = phase === "countdown" || (phase === "playing" && !paused);
    const since = running ? this.options.now() - this.clockReadAt : 0;
    return {
      remainingMs: remainingMs === null ? null : Math.max(0, remainingMs - since),
      elapsedMs: phase === "playing" ? elapsedMs + since : elapsedMs,
    };
  }

  send<Name extends CommandName>(name: Name, payload: Payload<Name>): Promise<CommandAnswer<Name>> {
    const answer = this.queue.then(() => this.deliver(name, payload));
    this.queue = answer;
    return answer as Promise<CommandAnswer<Name>>;
  }

  /** Sends a guess in its plain form, and adds the scored row to `view.you`. */
  async guess(guess: string, round: number, row: number): Promise<CommandAnswer<"round:guess">> {
    const answer = await this.send("round:guess", { guess, round, row });
    const rows = this.view?.you?.rows;
    if (answer.ok && rows?.length === row - 1)
      this.takeOwn({ round, rows: [...rows, { guess, score: answer.score }] });
    return answer;
  }

  /** For when the network or the screen has just come back: waiting for the heartbeat would take too long. */
  wake(): void {
    if (this.closed) return;
    if (this.connected) void this.refresh();
    else this.socket.disconnect().connect();
  }

  close(problem: Problem = refuse("not_allowed", "The connection was closed.").error): void {
    this.closed ??= problem;
    this.socket.disconnect();
    this.resume?.();
    this.options.onChange();
  }

  private async deliver(name: CommandName, payload: unknown): Promise<Answer> {
    // The server hangs up on a huge message, so it would be sent again for ever, ahead of all the others.
    if (isTooLarge(payload)) return TOO_LARGE;
    while (!this.closed) {
      if (!this.connected) {
        await new Promise<void>((resolve) => (this.resume = resolve));
        continue;
      }
      const answer = await this.attempt(name, payload);
      if (!answer) continue;
      const trouble = !answer.ok && isPassing(answer.error) ? answer.error : undefined;
      if (trouble !== this.trouble) this.update({ trouble });
      if (!trouble) return answer;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    return { ok: false, error: this.closed };
  }

  private async attempt(name: CommandName, payload: unknown): Promise<Answer | undefined> {
    const { engine } = this.socket.io;
    try {
      return await (this.socket as Socket).timeout(ACK_TIMEOUT_MS).emitWithAck(name, payload);
    } catch {
      // A link that is silent this long is dead, whatever the heartbeat still believes.
      if (this.connected && engine === this.socket.io.engine) this.socket.disconnect().connect();
      return undefined;
    }
  }

  private async refresh(): Promise<void> {
    const answer = await this.send("room:view", {});
    if (answer.ok && answer.view.seq >= (this.view?.seq ?? 0)) this.takeView(answer.view);
  }

  private takeView(view: View): void {
    this.clockReadAt = this.options.now();
    this.update({ view, connected: true, trouble: undefined });
    this.resume?.();
  }

  private takeChanges(changes: Changes): void {
    if (!this.view) return;
    const view = applyChanges(this.view, changes);
    if (!view) return void this.refresh();
    const { remainingMs, elapsedMs, paused, phase } = this.view;
    const sameClock = view.remainingMs === remainingMs && view.elapsedMs === elapsedMs;
    if (!sameClock || view.paused !== paused || view.phase !== phase) this.clockReadAt = this.options.now();
    this.update({ view });
  }

  private takeOwn({ round, rows, secret }: OwnBoard): void {
    const { view } = this;
    if (!view?.you || view.round !== round || view.phase === "lobby" || rows.length < view.you.rows.length)
      return;
    this.update({
      view: { ...view, you: { id: view.you.id, rows }, ...(secret !== undefined && { secret }) },
    });
  }

  private dropped(): void {
    this.update({ connected: false });
  }

  /** Socket.IO retries after a network error, but not after the server has said no. */
  private turnedAway(problem: Problem | undefined): void {
    if (problem && !isPassing(problem)) {
      this.close(problem);
      return;
    }
    this.update({ trouble: problem });
    if (this.socket.active) return;
    setTimeout(() => {
      // After a `wake` in the meantime, this would greet the server twice.
      if (!this.closed && !this.socket.active) this.socket.connect();
    }, RETRY_MS);
  }

  private update(fields: Partial<Pick<RoomLink, "view" | "away" | "connected" | "trouble">>): void {
    Object.assign(this, fields);
    this.options.onChange();
  }
}
