import type { ReactiveControllerHost } from "lit";
import type { Row } from "../../../shared/games/score.ts";
import type { PlayerView, View } from "../../../shared/protocol/view.ts";
import { think } from "../../thinking/think.ts";

/** Small enough that the first counts show at once, even on the largest board. */
const BATCH = 100;
const RECENT_ROWS = 3;

export interface Insight {
  /** Secrets still possible after each row. */
  possible: number[];
  /** For each row that is a slip, the earlier row that it contradicts. Verdicts are slow, so it may lag behind. */
  broken: (number | null)[];
  /** At own pace, which of the student's codes it is about. */
  begun: number | undefined;
}

/** Anyone slips once. Two of the last three are a habit. */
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
    // A puzzle's answers mean nothing without its clues, which a view does not hold for each student.
    if (this.busy || (view.result ?? view).settings.puzzle) return;
    const behind = (part: "possible" | "broken"): PlayerView[] =>
      view.players.filter((player) => player.rows.length > (this.of(player)?.[part].length ?? 0));
    const [uncounted, unjudged] = [behind("possible"), behind("broken")];
    const judged = (player: PlayerView): number => this.of(player)?.broken.length ?? 0;
    unjudged.sort((one, other) => judged(one) - judged(other));
    if (unjudged.length > 0) void this.workOut(view, uncounted.slice(0, BATCH), unjudged.slice(0, BATCH));
  }

  private async workOut(view: View, uncounted: PlayerView[], unjudged: PlayerView[]): Promise<void> {
    const { known } = this;
    const { rules, settings } = view;
    const note = ({ id, progress }: PlayerView, found: Partial<Insight>): void => {
      const last = known.get(id);
      const begun = progress?.begun;
      known.set(id, { possible: [], broken: [], ...(last?.begun === begun && last), begun, ...found });
    };
    this.busy = true;
    const done = await think(async (tasks) => {
      const traced = await tasks.trace(rules, uncounted.map(boardOf));
      for (const [place, player] of uncounted.entries()) note(player, { possible: traced[place] ?? [] });
      if (traced.length > 0) this.host.requestUpdate();
      const judged = await tasks.judge(rules, unjudged.map(boardOf), settings.hardMode);
      for (const [place, broken] of judged.entries()) note(unjudged[place] as PlayerView, { broken });
    });
    this.busy = false;
    // After a failure, the room's next change is the next try.
    if (done.ok) this.host.requestUpdate();
  }
}

function boardOf({ rows }: PlayerView): Row[] {
  return rows.map(({ guess = "", score }) => ({ guess, score }));
}
