import { html, type TemplateResult } from "lit";
import { type Range, rangeLeft } from "../../shared/games/number.ts";
import type { Row } from "../../shared/games/score.ts";
import { formatNumber } from "../../shared/words.ts";
import "../styles/number-line.css";

/** The whole range, with the part that can still hold the secret filled in. */
export function numberLine(range: Range, rows: readonly Row[]): TemplateResult {
  const left = rangeLeft(range, rows);
  const percent = (amount: number): number => (100 * amount) / (range.max - range.min + 1);
  const span = `left: ${percent(left.min - range.min)}%; width: ${percent(left.max - left.min + 1)}%`;
  const words =
    left.min === left.max
      ? html`It must be <b>${formatNumber(left.min)}</b>`
      : html`From <b>${formatNumber(left.min)}</b> to <b>${formatNumber(left.max)}</b>`;
  return html`
    <div class="number-line">
      <p>${words}</p>
      <div class="track" aria-hidden="true">
        ${rows.map(({ guess }) => html`<i .style=${`left: ${percent(Number(guess) - range.min + 0.5)}%`}></i>`)}
        <span .style=${span}></span>
      </div>
      <div class="ends" aria-hidden="true"><span>${formatNumber(range.min)}</span><span>${formatNumber(range.max)}</span></div>
    </div>`;
}
