import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { View } from "../../../shared/protocol/view.ts";
import { count, formatDuration, ordinal } from "../../../shared/words.ts";
import { rescueFocus } from "../../components/page.ts";
import { secretPegs } from "../../components/pegs.ts";
import { crackedMeter } from "../../components/players.ts";
import { PageElement } from "../../element.ts";
import { matchLeaders, nameSome, roundLeaders, type Standing } from "../../state/standings.ts";
import { standingsList } from "../room/standings.ts";
import { neededChart } from "./stages.ts";

const PODIUM_MS = 10_000;
const MAX_LEADERS = 6;

/** The end of a round: the secret flips, then a podium, then the chart and the leaders. */
@customElement("pr-finale")
export class Finale extends PageElement {
  @property({ attribute: false }) view!: View;
  @state() private pastPodium = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.every(PODIUM_MS, () => this.skip());
  }

  override render(): TemplateResult {
    const { view } = this;
    const { scramble, showRankings } = view.settings;
    const top = (view.match.over ? matchLeaders(view) : roundLeaders(view)).filter(({ rank }) => rank <= 3);
    return html`
      <div class="stage-top">
        ${scramble ? html`<p>Everyone had their own secret: look at your screen.</p>` : secretPegs(view.rules, view.secret)}
        <h2 class="centred">${view.match.over ? "Match over" : view.endReason === "time-up" ? "Time's up" : "Round over"}</h2>
        ${crackedMeter(view)}
      </div>
      ${showRankings && top.length > 0 && !this.pastPodium ? this.podium(top) : this.summary()}`;
  }

  /** A rank that nobody holds gets no step. */
  private podium(top: Standing[]): TemplateResult {
    const steps = [1, 2, 3].flatMap((rank) => {
      const players = top.filter((standing) => standing.rank === rank).map(({ player }) => player);
      const [first] = players;
      if (!first) return [];
      const time =
        this.view.settings.ranking === "fewest-untimed"
          ? ""
          : ` · ${formatDuration(first.placing?.timeMs ?? 0)}`;
      const merit = this.view.match.over
        ? count(first.points ?? 0, "point")
        : count(first.rows.length, "guess", "guesses") + time;
      return html`<li data-rank=${rank}><p>${nameSome(players, 2)}</p><div><b>${ordinal(rank)}</b>${merit}</div></li>`;
    });
    return html`<ol class="podium" aria-label="Podium">${steps}</ol><button class="skip pill" @click=${this.skip}>Skip</button>`;
  }

  private summary(): TemplateResult {
    const { view } = this;
    const leaders = view.settings.showRankings ? matchLeaders(view).slice(0, MAX_LEADERS) : [];
    const standings = html`<section class="card stack"><h2>${view.match.over ? "Final standings" : "Leaders"}</h2>${standingsList(leaders)}</section>`;
    return html`
      <div class="halves">
        <section class="card stack"><h2>Guesses needed</h2>${neededChart(view, "Not cracked")}</section>
        ${leaders.length > 0 ? standings : nothing}
      </div>`;
  }

  private skip(): void {
    this.pastPodium = true;
    void this.updateComplete.then(rescueFocus);
  }
}
