import { html, type TemplateResult } from "lit";
import { ownPlayer, type View } from "../../../shared/protocol/view.ts";
import { count } from "../../../shared/words.ts";
import { rulesLines } from "../../components/how-to.ts";
import { heading } from "../../components/page.ts";
import { roundTitle } from "../../components/players.ts";
import { timer } from "../../components/timer.ts";
import type { Room } from "../../net/connection.ts";
import { menu } from "./menu.ts";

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
