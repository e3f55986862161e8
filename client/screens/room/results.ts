import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { gameFor } from "../../../shared/games/game.ts";
import { rowLimit } from "../../../shared/games/rules.ts";
import type { Row } from "../../../shared/games/score.ts";
import { ownPlayer } from "../../../shared/protocol/view.ts";
import { count } from "../../../shared/words.ts";
import { board } from "../../board/index.ts";
import { onDemand } from "../../components/on-demand.ts";
import { brand, heading } from "../../components/page.ts";
import { rowList, secretPegs } from "../../components/pegs.ts";
import { PageElement } from "../../element.ts";
import type { Room } from "../../net/connection.ts";
import { loadWork, saveWork, type Work } from "../../state/work.ts";
import "./boards.ts";
import { raceHost } from "./lobby.ts";
import { menu } from "./menu.ts";
import { matchOutcome, outcomeDetail, outcomeTitle } from "./outcome.ts";
import { readyDock } from "./ready.ts";
import { tally } from "./round-bar.ts";
import { standingsCard } from "./standings.ts";

const loadReview = () => import("./review.ts");

@customElement("pr-results")
export class Results extends PageElement {
  @property({ attribute: false }) room!: Room;

  override render(): TemplateResult {
    const { room } = this;
    const { view } = room;
    const { afterLoss, unranked } = loadWork(view);
    const rows = [...(view.you?.rows ?? []), ...unranked];
    const mayFinish =
      view.mode === "race" && ownPlayer(view)?.status === "playing" && afterLoss !== "revealed";
    if (mayFinish && afterLoss === "finishing") return this.finishing(rows);
    const match = matchOutcome(view);
    return html`
      <div class="page">
        <header>${brand()}${menu(room)}</header>
        <main class="stack">
          <div class="outcome">
            ${heading(outcomeTitle(view))}
            ${secretPegs(view.rules, mayFinish ? undefined : view.secret)}
            <p class="muted">${outcomeDetail(view)}</p>
            ${view.mode === "race" && view.you && view.players.length === 2 ? html`<p class="tally">${tally(view)}</p>` : nothing}
            ${unranked.at(-1)?.guess === view.secret && view.secret ? html`<p>You cracked it in ${rows.length}, unranked.</p>` : nothing}
            ${match ? html`<p class="match-outcome">${match}</p>` : nothing}
            ${mayFinish ? this.choice() : nothing}
          </div>
          <div class="columns">
            ${rows.length > 0 ? html`<section class="card stack">${mayFinish ? this.ownRows(rows) : this.review(rows)}</section>` : nothing}
            <div class="stack">
              ${standingsCard(view)}
              ${mayFinish ? nothing : html`<pr-boards class="stack" .room=${room}></pr-boards>`}
              ${view.role === "host" ? raceHost(room) : nothing}
            </div>
          </div>
          ${readyDock(room)}
        </main>
      </div>`;
  }

  private ownRows(rows: Row[]): TemplateResult {
    return html`<h2>Your game so far</h2>${rowList(this.room.view.rules, rows)}`;
  }

  private review(rows: Row[]): TemplateResult {
    const { view } = this.room;
    // A scrambled secret comes in a message of its own, a moment after the round's end.
    if (view.secret === undefined) return this.ownRows(rows);
    return onDemand(loadReview, html`<pr-review class="stack" .view=${view} .rows=${rows}></pr-review>`);
  }

  private choice(): TemplateResult {
    return html`
      <div class="actions">
        <button @click=${() => this.keep({ afterLoss: "finishing" })}>Finish it, unranked</button>
        <button @click=${() => this.keep({ afterLoss: "revealed" })}>Show the answer</button>
      </div>`;
  }

  /** The round is over and the secret is here, so these rows are scored in the page and never sent. */
  private finishing(rows: Row[]): TemplateResult {
    const { view } = this.room;
    const { code, round, rules, secret = "" } = view;
    const submit = async (guess: string, row: number) => {
      const score = gameFor(rules).score(secret, guess);
      // A row that was still pending at a reload may have reached the server after all.
      if (row <= rows.length) return { ok: true, score } as const;
      const isOver = guess === secret || row >= rowLimit(rules);
      this.keep({
        unranked: [...loadWork(view).unranked, { guess, score }],
        afterLoss: isOver ? "revealed" : "finishing",
      });
      return { ok: true, score } as const;
    };
    const eager = view.players.filter((player) => player.ready).length;
    return html`
      <main class="arena alone">
        <div class="round-bar two">
          <div>
            ${heading("Finishing, unranked", "round-title")}
            <span class="small muted">${eager > 0 ? `${count(eager, "player")} waiting` : "Take your time"}</span>
          </div>
          <button class="pill" @click=${() => this.keep({ afterLoss: "revealed" })}>Show the answer</button>
        </div>
        ${board({ code, round, rules, rows, submit })}
      </main>`;
  }

  private keep(changes: Partial<Work>): void {
    saveWork(this.room.view, changes);
    this.requestUpdate();
  }
}
