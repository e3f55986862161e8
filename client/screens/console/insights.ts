import type { ReactiveControllerHost } from "lit";
import { brokenClues } from "../../../shared/games/clues.ts";
import { gameFor } from "../../../shared/games/game.ts";
import type { Row } from "../../../shared/games/score.ts";
import type { PlayerView, View } from "../../../shared/protocol/view.ts";
import { think } from "../../thinking/think.ts";

/** Small enough that the first counts show at once, even on the largest board. */
const BATCH = 100;
const RECENT_ROWS = 3;

export interface Insight {
  /** Secrets still possible after each row. */
  possible: number[];
  /** For each row, the earlier row that it contradicts. */
  broken: (number | null)[];
  /** At own pace, which of the student's codes it is about. */
  begun: number | undefined;
}

/** One odd guess may be a deliberate probe. Two of the last three are a habit. */
export function keepsContradicting(insight: Insight | undefined): boolean {
  return (insight?.broken.slice(-RECENT_ROWS).filter((row) => row !== null).length ?? 0) >= 2;
}

/** What each student's rows imply, worked out in the worker as they arrive. */
export class Insights {
  private round = 0;
  private known = new Map<number, Insight>();
  private busy = false;

  constructor(private readonly host: ReactiveControllerHost) {}

  of({ id, progress }: PlayerView): Insight | undefined {
    const insight = this.known.get(id);
    return insight?.begun === progress?.begun ? insight : undefined;
  }

  follow(view: View): void {
    const round = view.phase === "lobby" ? 0 : view.round;
    if (round !== this.round) this.known = new Map();
    this.round = round;
    if (this.busy) return;
    const behind = view.players.filter(
      (player) => player.rows.length > (this.of(player)?.possible.length ?? 0),
    );
    if (behind.length > 0) void this.workOut(view, behind.slice(0, BATCH));
  }

  private async workOut({ rules }: View, players: PlayerView[]): Promise<void> {
    const { known } = this;
    const boards = players.map(({ rows }) => rows.map(({ guess = "", score }): Row => ({ guess, score })));
    this.busy = true;
    const traced = await think((tasks) => tasks.trace(rules, boards));
    this.busy = false;
    // After a failure, the room's next change is the next try.
    if (!traced.ok) return;
    for (const [place, { id, progress }] of players.entries()) {
      known.set(id, {
        begun: progress?.begun,
        possible: traced.value[place] ?? [],
        broken: brokenClues(gameFor(rules), boards[place] ?? []),
      });
    }
    this.host.requestUpdate();
  }
}
