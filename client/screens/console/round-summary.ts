import { html, nothing, type TemplateResult } from "lit";
import { heading } from "../../components/page.ts";
import { secretPegs } from "../../components/pegs.ts";
import { crackedMeter, roundTitle } from "../../components/players.ts";
import type { Room } from "../../net/connection.ts";
import { matchLeaders } from "../../state/standings.ts";
import { standingsList } from "../room/standings.ts";
import "./debriefer.ts";

const MAX_LEADERS = 3;

export function roundSummary(room: Room): TemplateResult {
  const { view } = room;
  const leaders = view.settings.showRankings ? matchLeaders(view).slice(0, MAX_LEADERS) : [];
  return html`
    ${heading(view.match.over ? "The match is over" : `${roundTitle(view)} is over`)}
    <div class="round-status">
      ${view.settings.scramble ? html`<p class="muted">Each had their own secret</p>` : secretPegs(view.rules, view.secret)}
      ${crackedMeter(view)}
    </div>
    ${leaders.length > 0 ? standingsList(leaders) : nothing}
    <pr-debriefer class="stack" .room=${room}></pr-debriefer>`;
}
