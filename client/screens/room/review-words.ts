/** The review in plain words, for a reader of twelve. */
import { html, nothing, type TemplateResult } from "lit";
import { gameFor } from "../../../shared/games/game.ts";
import type { FullRules } from "../../../shared/games/rules.ts";
import type { CodeScore, Row, Score } from "../../../shared/games/score.ts";
import { ownPlayer, type View } from "../../../shared/protocol/view.ts";
import type { Review, RowReview, Verdict } from "../../../shared/solver/review.ts";
import { count, formatNumber } from "../../../shared/words.ts";
import { pairing } from "../../components/pairing.ts";
import { lengthOf, pegs } from "../../components/pegs.ts";

export const VERDICT_LABELS: Record<Verdict, string> = {
  best: "Best",
  good: "Good",
  weak: "Weak",
  probe: "Smart test",
  slip: "Slip",
};

export const METHOD_NOTES: Record<Review["method"], string> = {
  optimal: "Graded against perfect play.",
  heuristic:
    "Some rows had too many choices to find perfect play, so they are graded against a strong rule of thumb.",
  sample: "This board is so large that some rows are graded from a sample of the codes.",
};

/** `guess` is how the sentence names the row's guess, such as "this code". */
export function rowRemark({ verdict, brokenRow }: RowReview, guess: string): string {
  const ruledOut = `Row ${brokenRow} had already ruled ${guess} out`;
  if (verdict === "slip") return `${ruledOut}.`;
  return verdict === "probe" ? `${ruledOut}, but it was a smart way to learn more.` : "";
}

export function rowDetails(
  rules: FullRules,
  secret: string,
  rows: Row[],
  place: number,
  review: RowReview,
): TemplateResult {
  const guess = rows[place]?.guess ?? "";
  const clue = review.brokenRow === null ? undefined : rows[review.brokenRow - 1];
  const { before, after, left, best, skill, luck } = review;
  const isWin = guess === secret;
  return html`
    ${clue ? contradiction(rules, guess, clue, review.brokenRow ?? 0) : nothing}
    <p>
      Before this guess, ${count(before, rules.kind)} could be the secret.
      ${isWin ? "You picked the right one." : after === before ? "It ruled none of them out." : `It left ${formatNumber(after)}.`}
    </p>
    ${left.length > 0 && !isWin ? html`<div class="codes">${left.map((code) => pegs(rules, code))}</div>` : nothing}
    <p>Your guess: skill <b>${skill}</b>${before > 1 ? html`, luck <b>${luck}</b>` : nothing}.</p>
    ${best === guess ? html`<p>No guess was better here.</p>` : html`<p class="inline">The best guess here: ${pegs(rules, best)}</p>`}
    ${rules.kind === "code" ? html`<p>Which peg earned which pin:</p>${pairing({ symbols: rules.symbols, secret, guess, exactOnly: rules.feedback === "exact" })}` : nothing}`;
}

function contradiction(rules: FullRules, guess: string, clue: Row, number: number): TemplateResult {
  const game = gameFor(rules);
  const spell = (code: string): TemplateResult => html`<span class="spelled">${game.spell(code)}</span>`;
  const words = (score: Score): TemplateResult => html`<b>${game.describeScore(score)}</b>`;
  return html`
    <p>
      If ${spell(guess)} were the secret, row ${number} (${spell(clue.guess)}) would have been told
      ${words(game.score(guess, clue.guess))}. But it was told ${words(clue.score)}.
    </p>`;
}

/** Scores only: no peg, and in the number game no direction. */
export function shareText(view: View, rows: Row[], { skill, luck }: Review): string {
  const { rules, secret } = view;
  const own = ownPlayer(view);
  const result = rows.at(-1)?.guess === secret ? `cracked in ${rows.length}` : "not cracked";
  const notes = [
    own?.hints && count(own.hints, "hint"),
    rows.length > (own?.rows.length ?? 0) && "unranked",
  ].filter(Boolean);
  const marks = ({ score }: Row): string => {
    if ("hint" in score) return score.hint === "correct" ? "●" : "·";
    const { exact, misplaced = 0 }: CodeScore = score;
    return ("●".repeat(exact) + "○".repeat(misplaced)).padEnd(lengthOf(rules), "·");
  };
  return [
    `Pegrace: ${[result, ...notes].join(", ")}`,
    gameFor(rules).describe(),
    rows.map(marks).join(rules.kind === "code" ? "\n" : " "),
    `Skill ${skill} · Luck ${luck}`,
  ].join("\n");
}
