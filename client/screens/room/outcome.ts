/** How a round and a match ended, in words. */
import { ownPlayer, type View } from "../../../shared/protocol/view.ts";
import { count, formatDuration, ordinal } from "../../../shared/words.ts";
import { entrants, matchStandings, nameSome, solvers } from "../../state/standings.ts";

export function outcomeTitle(view: View): string {
  const own = ownPlayer(view);
  if (own?.status === "solved") return `Cracked in ${own.rows.length}`;
  const winners = view.players.filter(({ placing }) => placing?.rank === 1);
  if (view.mode === "race" && winners.length > 0) return `${nameSome(winners)} cracked it`;
  if (own?.status === "out") return "Out of guesses";
  return view.endReason === "time-up" ? "Time's up" : "Round over";
}

export function outcomeDetail(view: View): string {
  const { placing, hints } = ownPlayer(view) ?? {};
  const isContest = entrants(view).length > 1;
  const isCutShort = view.mode === "race" && view.endReason === "host";
  return [
    placing && isContest && `${ordinal(placing.rank)} place`,
    placing && formatDuration(placing.timeMs),
    placing && view.mode === "class" && `+${placing.points}\u00a0points`,
    hints && `with ${count(hints, "hint")}`,
    view.mode === "class" && `${solvers(view).length} of ${entrants(view).length} cracked it`,
    isCutShort && isContest && "The host ended the round, so nobody scores",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Empty until the match is over. */
export function matchOutcome(view: View): string {
  if (!view.match.over || view.players.length < 2) return "";
  const winners = matchStandings(view).flatMap(({ player, rank }) =>
    rank === 1 && player.points ? [player] : [],
  );
  const [only] = winners;
  if (!only) return "The match is over.";
  if (winners.length > 1) return `${nameSome(winners)} share the match.`;
  return only.id === view.you?.id ? "You win the match!" : `${nameSome(winners)} wins the match.`;
}
