/** What the projector shows of a match at own pace: how far the class has come, and no name of anyone behind. */
import { html, type TemplateResult } from "lit";
import type { View } from "../../../shared/protocol/view.ts";
import { type Bar, barChart } from "../../components/chart.ts";
import { describeSet } from "../../components/how-to.ts";
import { playerName } from "../../components/players.ts";
import words from "../../messages/projector.en.ts";
import { voice } from "../../messages/voice.ts";

const say = voice(words);

const MAX_BARS = 7;
const MAX_NAMES = 24;

export function progressStage(view: View): TemplateResult {
  const done = view.players.filter(({ progress }) => progress?.finished === view.matchRounds);
  const names = view.settings.showRankings ? done.slice(-MAX_NAMES) : [];
  const solved = view.players.reduce((sum, { progress }) => sum + (progress?.solved ?? 0), 0);
  return html`
    <div class="halves">
      ${progressCard(view)}
      <section class="card stack">
        <h2>${say("progress.cracked", { solved })}</h2>
        <p class="muted">${describeSet(view.settings)}</p>
        <p><b>${say("progress.finished", { done: done.length, players: view.players.length })}</b></p>
        <ul class="chips">${names.map((player) => html`<li class="chip">${playerName(player)}</li>`)}</ul>
      </section>
    </div>`;
}

/** How many students are past each code; in a long match, past every few. */
export function progressCard({ players, matchRounds }: View): TemplateResult {
  const rounds = matchRounds ?? 1;
  const stride = Math.ceil(rounds / MAX_BARS);
  const bars = Array.from({ length: Math.ceil(rounds / stride) }, (_, step): Bar => {
    const place = Math.min(rounds, (step + 1) * stride);
    return {
      label: say("progress.code", { place }),
      value: players.filter(({ progress }) => (progress?.finished ?? 0) >= place).length,
    };
  });
  return html`<section class="card stack"><h2>${say("progress.title")}</h2>${barChart(bars, players.length)}</section>`;
}
