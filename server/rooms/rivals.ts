/**
 * Plays a room's computer rivals. They keep no state of their own: when each moves is worked out from the
 * journal, and a move names its row, so they carry on after a restart and two servers cannot both play it.
 */
import type { Level } from "../../shared/protocol/settings.ts";
import type { Context } from "../context.ts";
import { guess } from "../game/commands/play.ts";
import {
  type Board,
  boardOf,
  boardsOf,
  currentRound,
  elapsedMs,
  isPaused,
  isSeated,
  type RoomState,
  type Round,
  seated,
  seatOf,
} from "../game/state.ts";
import { deriveToken } from "../game/tokens.ts";
import { ownBoard } from "../game/views.ts";
import type { RoomQueue } from "./queue.ts";

const TICK_MS = 250;
/** The usual time to think about a code. A number takes less, and so does a first guess. */
const THINKING_MS: Record<Level, number> = { easy: 20_000, medium: 16_000, hard: 12_000 };
/** Once every person is done, nobody should have to sit and watch a computer ponder. */
const HURRIED_MS = 600;

export class Rivals {
  private readonly thinking = new Set<number>();
  private ticker: NodeJS.Timeout | undefined;

  constructor(
    private readonly context: Context,
    private readonly queue: RoomQueue,
  ) {}

  /** Call it whenever the phase or the seats may have changed. */
  review(): void {
    const { state } = this.queue;
    const needed = state.phase === "playing" && !isPaused(state) && state.seats.some((seat) => seat.computer);
    if (needed) this.ticker ??= setInterval(() => this.tick(), TICK_MS);
    else this.stop();
  }

  stop(): void {
    clearInterval(this.ticker);
    this.ticker = undefined;
  }

  private tick(): void {
    const { state } = this.queue;
    const round = currentRound(state);
    if (!round) return;
    const elapsed = elapsedMs(round, this.context.now());
    const hurried = peopleAreDone(state, round);
    for (const { id, computer: level } of seated(state)) {
      const board = boardOf(round, id);
      if (!level || board?.status !== "playing" || this.thinking.has(id)) continue;
      const waited = elapsed - (board.rows.at(-1)?.atMs ?? board.enteredMs);
      if (waited >= (hurried ? HURRIED_MS : thinkingTime(state, round, board, level)))
        void this.play(state, round, id, level);
    }
  }

  private async play(state: RoomState, round: Round, id: number, level: Level): Promise<void> {
    this.thinking.add(id);
    try {
      const { rows } = ownBoard(state, id);
      const { hardMode } = round.settings;
      const next = await this.context.thinker.rivalGuess({ rules: round.rules, rows, level, hardMode });
      await this.queue.run((moment) =>
        guess(moment, id, { guess: next, round: round.number, row: rows.length + 1 }),
      );
    } catch (error) {
      this.context.log.error({ room: state.code, reason: String(error) }, "a computer rival could not think");
    } finally {
      this.thinking.delete(id);
    }
  }
}

function peopleAreDone(state: RoomState, round: Round): boolean {
  const people = boardsOf(round).filter(({ id }) => !seatOf(state, id)?.computer);
  return (
    people.length > 0 &&
    people.every(({ id, status }) => status !== "playing" || !isSeated(seatOf(state, id)))
  );
}

function thinkingTime({ salt }: RoomState, round: Round, { id, rows }: Board, level: Level): number {
  const whim =
    Buffer.from(deriveToken(salt, `pace:${round.number}:${id}:${rows.length}`), "base64url").readUInt8() /
    255;
  const isQuick = rows.length === 0 || round.rules.kind === "number";
  return THINKING_MS[level] * (isQuick ? 0.3 : 1) * (0.6 + 0.8 * whim);
}
