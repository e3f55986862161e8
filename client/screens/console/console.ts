import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { formatRoomCode } from "../../../shared/protocol/room-code.ts";
import { isBetweenRounds } from "../../../shared/protocol/view.ts";
import { count } from "../../../shared/words.ts";
import { confirmButton, dialog } from "../../components/dialog.ts";
import { rulesLines } from "../../components/how-to.ts";
import "../../components/invite.ts";
import "../../components/next-round.ts";
import { brand, heading } from "../../components/page.ts";
import { tag } from "../../components/players.ts";
import "../../components/room-set-up.ts";
import { PageElement } from "../../element.ts";
import type { Room } from "../../net/connection.ts";
import "./room-controls.ts";
import "./round-controls.ts";
import { roundSummary } from "./round-summary.ts";
import "./secrets.ts";
import "./students.ts";
import "../../styles/console.css";

const PANELS = { invite: "Invite", game: "Change the game", secrets: "Prepare secrets", room: "Room" };
type Panel = keyof typeof PANELS;

/** The screen of a class's host. It may be projected, so pegs and secrets stay hidden until asked for. */
@customElement("pr-console")
export class Console extends PageElement {
  @property({ attribute: false }) room!: Room;
  @property() token = "";
  @state() private open: Panel | undefined;
  @state() private projectorToken: string | undefined;
  /** The round for which the teacher asked to see pegs, so that the next one starts hidden again. */
  @state() private revealedRound = 0;

  protected override async firstUpdated(): Promise<void> {
    const answer = await this.room.link.send("room:projector", {});
    if (answer.ok) this.projectorToken = answer.token;
  }

  override render(): TemplateResult {
    const { room } = this;
    const { view } = room;
    const revealed = view.phase === "results" || this.revealedRound === view.round;
    return html`
      <div class="page wide">
        <header>${brand()}${this.toolbar()}</header>
        <main class="stack">
          ${isBetweenRounds(view.phase) ? this.betweenRounds() : this.duringRound(revealed)}
          <pr-students class="stack" .room=${room} .revealed=${revealed}></pr-students>
        </main>
      </div>
      ${this.open ? dialog(PANELS[this.open], () => (this.open = undefined), this.panel(this.open)) : nothing}`;
  }

  private toolbar(): TemplateResult {
    const { code, locked, round } = this.room.view;
    const projector = html`<a class="button pill" target="_blank" href="${code}/projector#${this.projectorToken}">Projector ↗</a>`;
    return html`
      <nav class="toolbar" aria-label="Class">
        ${locked ? tag("locked", "warn") : nothing}
        <button class="pill" @click=${() => (this.open = "invite")}><span class="unseen">Invite to</span> ${formatRoomCode(code)}</button>
        ${this.projectorToken ? projector : nothing}
        ${round > 0 ? html`<a class="button pill" href="${code}/report">Report</a>` : nothing}
        ${this.opener("room", "pill")}
      </nav>`;
  }

  private duringRound(revealed: boolean): TemplateResult {
    const toggle = (): void => {
      this.revealedRound = revealed ? 0 : this.room.view.round;
    };
    return html`<pr-round-controls class="card stack" .room=${this.room} .revealed=${revealed} @reveal=${toggle}></pr-round-controls>`;
  }

  private betweenRounds(): TemplateResult {
    const { room } = this;
    const { view, link } = room;
    const { match, round, prepared, settings } = view;
    const isMidMatch = round > 0 && !match.over;
    const next = match.over ? 1 : match.round + 1;
    const endMatch = confirmButton("End the match", "The standings become final.", () =>
      link.send("match:end", { round }),
    );
    const lobby = html`${heading("Your class is open")}<pr-invite class="stack" .code=${view.code}></pr-invite>`;
    return html`
      <div class="columns">
        <div class="card stack">${view.phase === "lobby" ? lobby : roundSummary(room)}</div>
        <section class="card stack">
          <h2>${match.over ? "A new match" : `Next: round ${next} of ${Math.max(next, settings.rounds)}`}</h2>
          ${rulesLines(view)}
          <div class="actions">${this.opener("game")} ${this.opener("secrets")} ${isMidMatch ? endMatch : nothing}</div>
          ${prepared > 0 ? html`<p class="small">${count(prepared, "prepared secret")} left.</p>` : nothing}
          <pr-next-round .room=${room} label="Start round ${next}"></pr-next-round>
        </section>
      </div>`;
  }

  private opener(panel: Panel, className = ""): TemplateResult {
    return html`<button class=${className} aria-haspopup="dialog" @click=${() => (this.open = panel)}>${PANELS[panel]}</button>`;
  }

  private panel(panel: Panel): TemplateResult {
    const { room } = this;
    switch (panel) {
      case "invite":
        return html`<pr-invite class="stack" .code=${room.view.code}></pr-invite>`;
      case "game":
        return html`<pr-room-set-up .room=${room}></pr-room-set-up>`;
      case "secrets":
        return html`<pr-secrets class="stack" .room=${room}></pr-secrets>`;
      case "room":
        return html`<pr-room-controls class="stack" .room=${room} .token=${this.token}></pr-room-controls>`;
    }
  }
}
