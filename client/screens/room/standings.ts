import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../../shared/protocol/view.ts";
import { playerName, tag } from "../../components/players.ts";
import { matchLeaders, matchStandings, type Standing } from "../../state/standings.ts";

const MAX_LEADERS = 5;

/** A race lists everyone. A class lists its leaders and the viewer, so that nobody is shown up. */
export function standingsCard(view: View): TemplateResult | typeof nothing {
  if (!view.settings.showRankings || view.players.length < 2) return nothing;
  const all = matchStandings(view);
  const leaders = view.mode === "race" ? all : matchLeaders(view).slice(0, MAX_LEADERS);
  const isOwn = ({ player }: Standing): boolean => player.id === view.you?.id;
  const shown = leaders.some(isOwn) ? leaders : [...leaders, ...all.filter(isOwn)];
  if (shown.length === 0) return nothing;
  return html`
    <section class="card stack">
      <h2>${view.match.over ? "Final standings" : `Standings after round ${view.match.round} of ${view.settings.rounds}`}</h2>
      ${standingsList(shown, view.you?.id)}
    </section>`;
}

export function standingsList(standings: Standing[], ownId?: number): TemplateResult {
  const anyScored = standings.some(({ player }) => player.points);
  return html`
    <ol class="lines standings">
      ${standings.map(
        ({ player, rank }) => html`
          <li>
            <span class="rank">${anyScored ? rank : "–"}</span>${playerName(player)}${player.id === ownId ? tag("you") : nothing}
            <span class="grow"></span>
            ${player.placing?.points ? html`<span class="small muted">+${player.placing.points}</span>` : nothing}
            <b class="points">${player.points}<span class="unseen"> points</span></b>
          </li>`,
      )}
    </ol>`;
}
