import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { ownPlayer, type PlayerView } from "../../../shared/protocol/view.ts";
import { accept, type Parsed, refuse } from "../../../shared/result.ts";
import { board } from "../../board/index.ts";
import { howToPlay, rulesLines } from "../../components/how-to.ts";
import { crackedMeter, playerTile } from "../../components/players.ts";
import type { Room } from "../../net/connection.ts";
import { entrants, nameSome } from "../../state/standings.ts";
import { countdown, roundBar } from "./round-bar.ts";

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
