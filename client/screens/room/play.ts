import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { PlayerView, View } from "../../../shared/protocol/view.ts";
import { accept, type Parsed, refuse } from "../../../shared/result.ts";
import { count } from "../../../shared/words.ts";
import { board } from "../../board/index.ts";
import { howToPlay, rulesLines } from "../../components/how-to.ts";
import { heading } from "../../components/page.ts";
import { crackedMeter, playerTile, roundTitle } from "../../components/players.ts";
import { timer } from "../../components/timer.ts";
import type { Room } from "../../net/connection.ts";
import { entrants, nameSome, ownPlayer } from "../../state/standings.ts";
import { menu } from "./menu.ts";

const MAX_RIVALS_SHOWN = 40;

export function play(room: Room): TemplateResult {
  const { view, link } = room;
  if (view.phase === "countdown") return countdown(room);
  const { code, round, rules } = view;
  const rivals = entrants(view).filter(({ id }) => id !== view.you?.id);
  const isAlone =
    view.mode === "race" &&
    view.players.every((player) => player.id === view.you?.id || player.status === "waiting");
  return html`
    <main class="arena">
      ${roundBar(room)}
      <div class="arena-side">
        ${view.mode === "class" ? html`<div class="card slim">${crackedMeter(view)}</div>` : nothing}
        ${rivals.length > 0 ? rivalTiles(room, rivals) : nothing}
        <section class="card stack wide-only"><h2>How to play</h2>${rulesLines(view)}${howToPlay(rules)}</section>
      </div>
      ${board({
        code,
        round,
        rules,
        rows: view.you?.rows ?? [],
        notice: notice(room),
        submit: (guess, row) => link.guess(guess, round, row),
        hint: isAlone ? (row) => hint(room, row) : undefined,
      })}
    </main>`;
}

export function roundBar(room: Room): TemplateResult {
  const { view } = room;
  return html`
    <div class="round-bar">
      <div>${heading(roundTitle(view), "round-title")}<span class="small muted">${tally(view)}</span></div>
      ${timer(room)} ${menu(room)}
    </div>`;
}

export function countdown(room: Room): TemplateResult {
  return html`
    <main class="page narrow countdown">
      ${heading(roundTitle(room.view))} ${timer(room)} ${rulesLines(room.view)}
    </main>`;
}

export function tally(view: View): string {
  const own = ownPlayer(view);
  const others = view.players.filter((player) => player !== own);
  if (!own) return "Watching";
  if (own.points === undefined || others.length === 0) return "";
  return view.mode === "race" && others.length === 1
    ? `You ${own.points} – ${others[0]?.points}`
    : count(own.points, "point");
}

function rivalTiles({ view, away }: Room, rivals: PlayerView[]): TemplateResult {
  return html`
    <ul class="rivals" aria-label="Rivals" tabindex="0">
      ${repeat(
        rivals.slice(0, MAX_RIVALS_SHOWN),
        ({ id }) => id,
        (rival) =>
          playerTile(view.rules, rival, away.has(rival.id), view.settings.rivalsSee === "guesses" ? 3 : 6),
      )}
    </ul>`;
}

function notice({ view, away }: Room): TemplateResult | undefined {
  const { status, rows = [] } = ownPlayer(view) ?? {};
  if (status === "playing") {
    return view.paused
      ? html`<div class="card notice"><b>Paused</b><span>The host has stopped the clock.</span></div>`
      : undefined;
  }
  const title =
    status === "solved" ? `Cracked in ${rows.length}!` : status === "out" ? "Out of guesses" : "You gave up";
  const awaited = view.players
    .filter((player) => player.status === "playing")
    .map(({ id, name }) => ({ name: away.has(id) ? `${name} (away)` : name }));
  return html`
    <div class="card notice ${status}">
      <b role="alert">${title}</b>${awaited.length > 0 ? html`<span>Waiting for ${nameSome(awaited)}.</span>` : nothing}
    </div>`;
}

async function hint({ view, link }: Room, row: number): Promise<Parsed<string>> {
  const coach = await import("../../thinking/think.ts").catch(() => undefined);
  if (!coach) return refuse("unavailable", "The hint did not load. Reload the page and try again.");
  const advice = await coach.think((tasks) => tasks.advise(view.rules, view.you?.rows ?? []));
  if (!advice.ok) return advice;
  const marked = await link.send("round:hint", { round: view.round, row });
  // The best question may be one that cannot be the secret, which hard mode would refuse.
  const { best, examples } = advice.value;
  return marked.ok
    ? accept((view.settings.hardMode && view.rules.kind === "code" ? examples[0] : best) ?? "")
    : marked;
}
