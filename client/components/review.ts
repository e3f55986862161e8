import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { PastRound } from "../../shared/protocol/results.ts";
import type { Parsed } from "../../shared/result.ts";
import type { Review, RowReview } from "../../shared/solver/review.ts";
import { formatNumber } from "../../shared/words.ts";
import { PageElement } from "../element.ts";
import { think } from "../thinking/think.ts";
import { copyField } from "./copy.ts";
import { dialog } from "./dialog.ts";
import { lengthOf, pegs, pins, pinsWithWords, rowList } from "./pegs.ts";
import { bar } from "./players.ts";
import { METHOD_NOTES, rowDetails, rowRemark, shareText, VERDICT_LABELS } from "./review-words.ts";
import "../styles/review.css";
import words from "../messages/coach.en.ts";
import { explain, voice } from "../messages/voice.ts";

const say = voice(words);

/** How the player reasoned, row by row. It is worked out once, in a worker. */
@customElement("pr-review")
export class ReviewCard extends PageElement {
  @property({ attribute: false }) past!: PastRound;
  @state() private review: Parsed<Review> | undefined;
  @state() private sharing = false;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.load();
  }

  override render(): TemplateResult {
    const { past, review } = this;
    const { rules } = past.result;
    const top = html`<div class="tile-top"><h2>${say("review.your_game")}</h2>${review?.ok ? html`<span class="small muted">${say("review.still_possible", { kind: rules.kind })}</span>` : nothing}</div>`;
    if (!review?.ok) {
      const retry = html`${review && explain(review.error)} <button class="link" @click=${this.load}>${say("review.try_again")}</button>`;
      return html`${top}${rowList(rules, this.past.rows)}<p class="small muted" role="status">${review ? retry : say("review.reading")}</p>`;
    }
    const { rows, skill, luck, method } = review.value;
    const start = rows[0]?.before ?? 1;
    const share = copyField(say("review.your_result"), shareText(past, review.value));
    return html`
      ${top}
      <ol class="review" data-length=${lengthOf(rules)}>${rows.map((row, place) => this.row(row, place, start))}</ol>
      <p class="small muted">${say("review.began_with", { start })}</p>
      <dl class="figures">
        <div><dt>${say("review.skill")}</dt><dd>${skill}<small>${say("review.skill_help")}</small></dd></div>
        <div><dt>${say("review.luck")}</dt><dd>${luck}<small>${say("review.luck_help")}</small></dd></div>
      </dl>
      <p class="small muted">${METHOD_NOTES[method]}</p>
      <button @click=${() => (this.sharing = true)}>${say("review.share")}</button>
      ${this.sharing ? dialog(say("review.share_your_result"), () => (this.sharing = false), html`<p>${say("review.gives_nothing_away")}</p>${share}`) : nothing}`;
  }

  private row(reviewed: RowReview, place: number, start: number): unknown {
    const {
      result: { rules },
      secret,
    } = this.past;
    const row = this.past.rows[place];
    if (!row) return nothing;
    const remark = rowRemark(reviewed, rules);
    // On a plain scale every bar after the first would be a dot.
    const share = Math.log(reviewed.after + 1) / Math.log(start + 1);
    return html`
      <li>
        <details>
          <summary>
            <span class="review-row">
              <span class="row-number">${place + 1}</span>${pegs(rules, row.guess)}${(rules.kind === "number" ? pinsWithWords : pins)(rules, row.score)}
              <span class="verdict"><small>${row.guess === secret ? say("review.cracked_it") : VERDICT_LABELS[reviewed.verdict]}</small>${bar(share)}</span>
              <b>${formatNumber(reviewed.after)}</b>
            </span>
            ${remark ? html`<span class="remark ${reviewed.verdict}">${remark} <u>${say("review.show_me")}</u></span>` : nothing}
          </summary>
          <div class="stack explained">${rowDetails(rules, secret, this.past.rows, place, reviewed)}</div>
        </details>
      </li>`;
  }

  private async load(): Promise<void> {
    const {
      result: { rules },
      secret,
    } = this.past;
    this.review = undefined;
    this.review = await think((tasks) => tasks.review(rules, secret, this.past.rows));
  }
}
