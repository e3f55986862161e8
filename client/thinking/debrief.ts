import type { ReactiveControllerHost } from "lit";
import type { Row } from "../../shared/games/score.ts";
import { accept, type Parsed } from "../../shared/result.ts";
import type { RowReview } from "../../shared/solver/review.ts";
import type { LiveRoom } from "../net/connection.ts";
import { think } from "./think.ts";

export type DebriefedRow = Row & RowReview;

/** The game that a room's debrief is about. The console and the projector each work it out for themselves. */
export class DebriefedGame {
  private key = "";
  private rows: Parsed<DebriefedRow[]> | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Undefined while it is being worked out. */
  of(room: LiveRoom): Parsed<DebriefedRow[]> | undefined {
    const { playerId = null, round = room.view.round } = room.view.debrief ?? {};
    const key = `${round}:${playerId}`;
    if (key === this.key) return this.rows;
    this.key = key;
    this.rows = undefined;
    void load(room, round, playerId).then((rows) => {
      if (key !== this.key) return;
      this.rows = rows;
      this.host.requestUpdate();
    });
    return undefined;
  }
}

async function load(
  { link }: LiveRoom,
  round: number,
  playerId: number | null,
): Promise<Parsed<DebriefedRow[]>> {
  const past = await link.send("round:result", { round });
  if (!past.ok) return past;
  const asked = playerId === null ? undefined : await link.send("player:board", { playerId, round });
  if (asked && !asked.ok) return asked;
  const { rules } = past.result;
  const secret = asked?.board.secret ?? past.secret;
  const played = asked
    ? accept(asked.board.rows.map(({ guess = "", score }) => ({ guess, score })))
    : await think((tasks) => tasks.playOut(rules, secret));
  if (!played.ok) return played;
  const review = await think((tasks) => tasks.review(rules, secret, played.value));
  return review.ok
    ? accept(review.value.rows.map((row, place) => ({ ...row, ...(played.value[place] as Row) })))
    : review;
}
