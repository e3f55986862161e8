import { html, nothing, type TemplateResult } from "lit";
import { gameFor } from "../../shared/games/game.ts";
import { type FullRules, PRESETS } from "../../shared/games/rules.ts";
import { describeRanking, type Settings } from "../../shared/protocol/settings.ts";
import { count, formatDuration } from "../../shared/words.ts";
import { pairing } from "./pairing.ts";
import { pin, pins } from "./pegs.ts";

export function howToPlay(rules: FullRules): TemplateResult {
  if (rules.kind === "number") {
    return html`<p>Guess the secret number. Each guess is told <b>too high</b> or <b>too low</b>, and the line closes in.</p>`;
  }
  const exactOnly = rules.feedback === "exact";
  return html`
    <p>Guess the hidden row of pegs. Each guess earns pins that say how close it is. For example:</p>
    ${pairing({ symbols: "abcdef", secret: "bfbe", guess: "bccf", exactOnly })}
    <ul class="legend">
      <li>${pin("exact")}<span><b>Exact:</b> the right peg in the right place.</span></li>
      ${exactOnly ? nothing : html`<li>${pin("misplaced")}<span><b>Out of place:</b> it is in the code, but somewhere else.</span></li>`}
    </ul>
    <p>You see only ${pins(PRESETS.letters, exactOnly ? { exact: 1 } : { exact: 1, misplaced: 1 })} on the board: pins never say which peg earned them.</p>`;
}

export function describeGame(rules: FullRules): string {
  const guesses =
    rules.maxGuesses === null ? "any number of guesses" : count(rules.maxGuesses, "guess", "guesses");
  return `${gameFor(rules).describe()} · ${guesses.replaceAll(" ", "\u00a0")}`;
}

/** How the round is won, and what is special about it. */
export function describeRound({
  ranking,
  timeLimitSeconds,
  scramble,
  hardMode,
  rivalsSee,
}: Settings): string {
  return [
    describeRanking(ranking),
    timeLimitSeconds !== null && `You have ${formatDuration(timeLimitSeconds * 1000)}.`,
    scramble && "Everyone has a different secret.",
    hardMode && "Hard mode: each guess must fit all your clues.",
    rivalsSee === "guesses" && "Everyone sees each other's guesses.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function rulesLines({ rules, settings }: { rules: FullRules; settings: Settings }): TemplateResult {
  return html`<p class="rules"><b>${describeGame(rules)}</b> <span class="muted">${describeRound(settings)}</span></p>`;
}
