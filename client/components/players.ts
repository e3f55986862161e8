import { html, nothing, type TemplateResult } from "lit";
import type { FullRules } from "../../shared/games/rules.ts";
import type { PlayerView, View } from "../../shared/protocol/view.ts";
import words from "../messages/common.en.ts";
import { voice } from "../messages/voice.ts";
import { entrants, solvers } from "../state/standings.ts";
import { pegs, pins } from "./pegs.ts";

const say = voice(words);

export function tag(text: string, kind = ""): TemplateResult {
  return html`<span class="tag ${kind}">${text}</span>`;
}

export function playerName({ name, computer }: Pick<PlayerView, "name" | "computer">): TemplateResult {
  return html`<span class="who"><bdi class="name">${name}</bdi>${computer ? tag(say("players.computer")) : nothing}</span>`;
}

export function statusTag({ status, rows }: PlayerView, isAway: boolean): TemplateResult | typeof nothing {
  if (status === "solved")
    return html`<span class="solved-in"><span aria-hidden="true">✓</span><span class="unseen">${say("players.cracked_in", { guesses: rows.length })}</span> <span aria-hidden="true">${rows.length}</span></span>`;
  if (status === "out") return tag(say("players.out"));
  if (status === "gave-up") return tag(say("players.gave_up"));
  if (status === "codemaker") return tag(say("players.codemaker"));
  return isAway ? tag(say("players.away"), "warn") : nothing;
}

/** A player's latest scores in a line, with their pegs where the viewer is given them. */
export function scoreStrip(
  rules: FullRules,
  { rows }: PlayerView,
  most: number,
  withPegs = true,
): TemplateResult {
  const earlier = Math.max(0, rows.length - most);
  return html`
    <span class="strip">
      ${earlier > 0 ? html`<span class="earlier">+${earlier}</span>` : nothing}
      ${rows
        .slice(earlier)
        .map(({ guess, score }) =>
          withPegs && guess !== undefined
            ? html`<span class="open-row">${pegs(rules, guess)}${pins(rules, score)}</span>`
            : pins(rules, score),
        )}
    </span>`;
}

export function playerTile(
  rules: FullRules,
  player: PlayerView,
  isAway: boolean,
  mostRows = 12,
): TemplateResult {
  return html`
    <li class="tile ${player.status}">
      <span class="tile-top">${playerName(player)}${statusTag(player, isAway)}</span>
      ${scoreStrip(rules, player, mostRows)}
    </li>`;
}

export function crackedMeter(view: View): TemplateResult {
  const [cracked, all] = [solvers(view).length, entrants(view).length];
  return html`
    <div class="cracked">
      <span>${say.rich("players.cracked", { cracked, all })}</span>
      ${bar(all === 0 ? 0 : cracked / all)}
    </div>`;
}

/** The width is set as a property, since the Content-Security-Policy forbids style attributes. */
export function bar(share: number): TemplateResult {
  return html`<span class="bar" aria-hidden="true"><span .style=${`width: ${100 * share}%`}></span></span>`;
}

export function roundTitle({ match, settings, mode, players, round }: View): string {
  const isPractice = mode === "race" && players.length === 1;
  return isPractice
    ? say("players.round", { round })
    : say("players.round_of", { round: match.round, rounds: Math.max(settings.rounds, match.round) });
}
