import { html, nothing, type TemplateResult } from "lit";
import type { Level, Mode, Ranking, Settings } from "../../shared/protocol/settings.ts";
import { count, formatDuration } from "../../shared/words.ts";
import { checkField, selectField } from "./fields.ts";

const RANKING_OPTIONS: [Ranking, string][] = [
  ["fastest", "Fastest"],
  ["fewest", "Fewest guesses, then time"],
  ["fewest-untimed", "Fewest guesses only"],
];

export const LEVEL_OPTIONS: [Level, string][] = [
  ["easy", "Easy: forgetful"],
  ["medium", "Medium: careful"],
  ["hard", "Hard: near-perfect"],
];

/** The usual values, and the current one if a program set another. */
function numberOptions(
  usual: number[],
  current: number | null,
  label: (value: number) => string,
): [number, string][] {
  return [...new Set([...usual, ...(current === null ? [] : [current])])]
    .sort((a, b) => a - b)
    .map((value) => [value, label(value)]);
}

export function settingsFields(
  mode: Mode,
  settings: Settings,
  change: (settings: Settings) => void,
): TemplateResult {
  const set = (fields: Partial<Settings>): void => change({ ...settings, ...fields });
  const { rounds, timeLimitSeconds, ranking, countdownSeconds, scramble, rivalsSee, hardMode } = settings;
  const matches = numberOptions([1, 2, 3, 5, 7, 10, 20, 50], rounds, (value) => count(value, "round"));
  const limits = numberOptions([30, 60, 120, 180, 300, 600, 900], timeLimitSeconds, (value) =>
    formatDuration(value * 1000),
  );
  const countdowns = numberOptions([0, 3, 5, 10], countdownSeconds, (value) => count(value, "second"));
  const scrambleField = checkField(
    "Scramble",
    scramble,
    (on) => set({ scramble: on, rivalsSee: on ? "scores" : rivalsSee }),
    "Everyone gets a private shuffle of the secret, so copying does not help.",
  );
  return html`
    <div class="fields">
      ${selectField("Match", matches, rounds, (rounds) => set({ rounds }))}
      ${selectField<number | null>("Time limit", [[null, "None"], ...limits], timeLimitSeconds, (timeLimitSeconds) => set({ timeLimitSeconds }))}
      ${selectField("Who wins", RANKING_OPTIONS, ranking, (ranking) => set({ ranking }))}
      ${selectField("Countdown", countdowns, countdownSeconds, (countdownSeconds) => set({ countdownSeconds }))}
    </div>
    ${mode === "class" || scramble ? scrambleField : nothing}
    ${checkField(
      "Open pegs",
      rivalsSee === "guesses",
      (on) => set({ rivalsSee: on ? "guesses" : "scores", scramble: scramble && !on }),
      "Players see each other's guesses live, not just the scores.",
    )}
    ${checkField("Hard mode", hardMode, (hardMode) => set({ hardMode }), "Each guess must fit all of one's clues.")}`;
}
