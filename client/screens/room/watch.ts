import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { ownPlayer } from "../../../shared/protocol/view.ts";
import { formatNumber } from "../../../shared/words.ts";
import { secretPegs } from "../../components/pegs.ts";
import { crackedMeter, playerTile } from "../../components/players.ts";
import type { Room } from "../../net/connection.ts";
import { entrants } from "../../state/standings.ts";
import { countdown, roundBar } from "./round-bar.ts";

const MAX_TILES = 120;

/** A running round for someone who is not in it: a watcher, a latecomer to a race, or the codemaker. */
export function watch(room: Room): TemplateResult {
  const { view, away } = room;
  if (view.phase === "countdown") return countdown(room);
  const status = ownPlayer(view)?.status;
  const players = entrants(view);
  return html`
    <main class="page stack">
      ${roundBar(room)}
      <div class="card stack centred">
        ${secretPegs(view.rules, view.secret)}
        ${status === "codemaker" ? html`<p>You set the secret, so you watch this round.</p>` : nothing}
        ${status === "waiting" ? html`<p>This round began before you came. You play from the next one.</p>` : nothing}
        ${view.paused ? html`<p><b>Paused</b></p>` : nothing}
        ${crackedMeter(view)}
      </div>
      <ul class="tiles" aria-label="Players">
        ${repeat(
          players.slice(0, MAX_TILES),
          ({ id }) => id,
          (player) => playerTile(view.rules, player, away.has(player.id)),
        )}
      </ul>
      ${players.length > MAX_TILES ? html`<p class="muted centred">and ${formatNumber(players.length - MAX_TILES)} more</p>` : nothing}
    </main>`;
}
