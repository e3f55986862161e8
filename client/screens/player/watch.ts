import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { countsOf, ownPlayer } from "../../../shared/protocol/view.ts";
import { secretPegs } from "../../components/pegs.ts";
import { crackedMeter, playerTile } from "../../components/players.ts";
import words from "../../messages/player.en.ts";
import { voice } from "../../messages/voice.ts";
import type { LiveRoom } from "../../net/connection.ts";
import { entrants } from "../../state/players.ts";
import { awaited } from "./play.ts";
import { countdown, roundBar } from "./round-bar.ts";

const say = voice(words);

const MAX_TILES = 120;

/** A running round for someone who is not in it: a watcher, a latecomer, or the codemaker. */
export function watch(room: LiveRoom): TemplateResult {
  const { view, away } = room;
  if (view.phase === "countdown") return countdown(room);
  const status = ownPlayer(view)?.status;
  const players = entrants(view).slice(0, MAX_TILES);
  const more = countsOf(view).entrants - players.length;
  return html`
    <main class="page stack">
      ${roundBar(room)}
      <div class="card stack centred">
        ${secretPegs(view.rules, view.secret)}
        ${status === "codemaker" ? html`<p>${say("watch.codemaker")}</p>` : nothing}
        ${status === "waiting" ? html`<p>${say("watch.late")}</p>` : nothing}
        ${view.paused ? html`<p><b>${say("play.paused")}</b></p>` : nothing}
        ${view.open ? nothing : crackedMeter(view)}
        ${view.can.includes("player:skip") && !view.open ? awaited(room) : nothing}
      </div>
      <ul class="tiles" aria-label=${say("watch.players")}>
        ${repeat(
          players,
          ({ id }) => id,
          (player) => playerTile(view.rules, player, away.has(player.id)),
        )}
      </ul>
      ${more > 0 ? html`<p class="muted centred">${say("lobby.and_more", { count: more })}</p>` : nothing}
    </main>`;
}
