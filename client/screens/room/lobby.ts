import { html, nothing, type TemplateResult } from "lit";
import { ownPlayer, type PlayerView } from "../../../shared/protocol/view.ts";
import { formatNumber } from "../../../shared/words.ts";
import { howToPlay, rulesLines } from "../../components/how-to.ts";
import { onDemand } from "../../components/on-demand.ts";
import { brand, heading } from "../../components/page.ts";
import { playerName, tag } from "../../components/players.ts";
import type { Room } from "../../net/connection.ts";
import { menu } from "./menu.ts";
import { readyDock } from "./ready.ts";

const MAX_LISTED = 40;
const loadInvite = () => import("../../components/invite.ts");
const loadRaceHost = () => import("./race-host.ts");

export function lobby(room: Room): TemplateResult {
  const { view } = room;
  const own = ownPlayer(view);

  const title =
    view.role === "host" ? "Invite a friend" : own ? html`You're in, <bdi>${own.name}</bdi>` : "Watching";
  const rules = html`<section class="card stack"><h2>How to play</h2>${rulesLines(view)}${howToPlay(view.rules)}</section>`;
  const guestColumns =
    view.mode === "race" ? [html`${whoIsHere(room)}${rules}`, invite(room)] : [rules, whoIsHere(room)];
  const columns =
    view.role === "host"
      ? [html`${invite(room)}${whoIsHere(room)}`, html`${raceHost(room)}${rules}`]
      : guestColumns;
  return html`
    <div class="page">
      <header>${brand()}${menu(room)}</header>
      <main class="stack">
        ${heading(title)}
        <div class="columns">
          ${columns.map((cards) => html`<div class="stack">${cards}</div>`)}
        </div>
        ${readyDock(room)}
      </main>
    </div>`;
}

export function raceHost(room: Room): TemplateResult {
  return onDemand(loadRaceHost, html`<pr-race-host .room=${room}></pr-race-host>`);
}

function invite({ view }: Room): TemplateResult {
  return html`<section class="card" aria-label="Invitation">${onDemand(loadInvite, html`<pr-invite class="stack" .code=${view.code}></pr-invite>`)}</section>`;
}

function whoIsHere({ view, away }: Room): TemplateResult {
  const { players } = view;
  const chip = (player: PlayerView): TemplateResult => html`
    <li class="chip">
      ${playerName(player)}
      ${player.id === view.you?.id ? tag("you") : nothing} ${player.id === view.hostId ? tag("host") : nothing}
      ${player.ready ? tag("ready", "good") : nothing} ${away.has(player.id) && player.id !== view.you?.id ? tag("away", "warn") : nothing}
    </li>`;
  return html`
    <section class="card stack">
      <h2>Who is here <span class="muted">${formatNumber(players.length)}</span></h2>
      <ul class="chips">
        ${players.slice(0, MAX_LISTED).map(chip)}
        ${players.length > MAX_LISTED ? html`<li class="chip muted">and ${formatNumber(players.length - MAX_LISTED)} more</li>` : nothing}
      </ul>
    </section>`;
}
