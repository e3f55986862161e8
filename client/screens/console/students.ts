import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Answer } from "../../../shared/result.ts";
import { confirmButton, dialog } from "../../components/dialog.ts";
import { selectField, textField } from "../../components/fields.ts";
import { playerName, scoreStrip, statusTag, tag } from "../../components/players.ts";
import { PageElement } from "../../element.ts";
import type { Room } from "../../net/connection.ts";
import { Insights, keepsContradicting } from "./insights.ts";
import { ORDERS, type Order, SteadyOrder, type Student } from "./order.ts";
import "./student.ts";
import words from "../../messages/console.en.ts";
import { voice } from "../../messages/voice.ts";

const say = voice(words);

/** A page of tiles is more than a screen holds, and few enough to redraw smoothly in a class of thousands. */
const PAGE = 60;
const SORT_EVERY_MS = 3000;
const SEARCH_FROM = 20;
const ROWS_ON_TILE = 12;

/** The live grid of every student's rows. */
@customElement("pr-students")
export class Students extends PageElement {
  @property({ attribute: false }) room!: Room;
  @property({ type: Boolean }) revealed = false;
  @state() private order: Order = "name";
  @state() private search = "";
  @state() private shown = PAGE;
  /** Undefined unless students are being picked for removal. */
  @state() private picked: ReadonlySet<number> | undefined;
  @state() private openId: number | undefined;
  @state() private sortings = 0;
  private readonly insights = new Insights(this);
  private readonly steadyOrder = new SteadyOrder();

  override connectedCallback(): void {
    super.connectedCallback();
    this.every(SORT_EVERY_MS, () => this.sortings++);
  }

  protected override willUpdate(): void {
    this.insights.follow(this.room.view);
  }

  override render(): TemplateResult {
    const { view, away } = this.room;
    const all = view.players.map((player) => ({
      player,
      insight: this.insights.of(player),
      isAway: away.has(player.id),
    }));
    const search = this.search.trim().toLowerCase();
    const students = this.steadyOrder
      .arrange(all, this.order, `${view.phase} ${this.sortings}`)
      .filter(({ player }) => player.name.toLowerCase().includes(search));
    const open = all.find(({ player }) => player.id === this.openId);
    const more = students.length - this.shown;
    return html`
      ${this.top(all, students)}
      ${all.length === 0 ? html`<p class="empty">${say("students.nobody_has_joined")}</p>` : nothing}
      <ul class="tiles">
        ${repeat(
          students.slice(0, this.shown),
          ({ player }) => player.id,
          (student) => this.guardedTile(student),
        )}
      </ul>
      ${more > 0 ? html`<button @click=${() => (this.shown += PAGE)}>${say("students.show_more", { more })}</button>` : nothing}
      ${open ? dialog(open.player.name, () => (this.openId = undefined), this.details(open)) : nothing}`;
  }

  private top(all: Student[], listed: Student[]): TemplateResult {
    const away = all.filter(({ isAway }) => isAway).length;
    const flagged = all.filter(needsHelp).length;
    const tools = html`
      ${all.length >= SEARCH_FROM || this.search ? textField(say("students.find"), this.search, (typed) => (this.search = typed)) : nothing}
      ${selectField<Order>(say("students.sort_by"), ORDERS, this.order, (order) => (this.order = order))}
      ${this.picking(listed)}`;
    return html`
      <div class="students-top">
        <h2>
          ${say("students.count", { count: all.length })} ${away > 0 ? tag(say("students.away", { away }), "warn") : nothing}
          ${flagged > 0 ? tag(say("students.flagged", { flagged }), "warn") : nothing}
        </h2>
        ${all.length > 0 ? tools : nothing}
      </div>`;
  }

  private picking(listed: Student[]): TemplateResult {
    const { picked } = this;
    const toggle = html`<button @click=${() => (this.picked = picked ? undefined : new Set())}>${picked ? say("students.cancel") : say("students.select")}</button>`;
    const pickAll = (): void => {
      this.picked = new Set(listed.map(({ player }) => player.id));
    };
    const question = say("students.remove_warning");
    return html`
      ${toggle} ${picked ? html`<button @click=${pickAll}>${say("students.select_all")}</button>` : nothing}
      ${picked?.size ? confirmButton(say("students.remove", { count: picked.size }), question, () => this.removePicked()) : nothing}`;
  }

  private guardedTile(student: Student): unknown {
    const { player, insight, isAway } = student;
    const { phase, settings } = this.room.view;
    const inputs = [
      player,
      insight,
      isAway,
      this.revealed,
      this.picked?.has(player.id),
      phase,
      settings.showRankings,
      this.order,
    ];
    return guard(inputs, () => this.tile(student));
  }

  private tile(student: Student): TemplateResult {
    const { player, insight, isAway } = student;
    const { rules, phase, round, settings } = this.room.view;
    const possible = player.status === "solved" ? undefined : insight?.possible.at(-1);
    const showsPoints =
      this.order === "points" || (phase === "results" && round > 0 && settings.showRankings);
    const content = html`
      <span class="tile-top">${playerName(player)}${statusTag(player, isAway)}</span>
      ${phase === "lobby" ? nothing : scoreStrip(rules, player, ROWS_ON_TILE, this.revealed)}
      <span class="tile-foot">
        ${possible === undefined ? nothing : html`<span>${say("student.possible", { possible })}</span>`}
        ${showsPoints ? html`<span>${say("students.points", { points: player.points ?? 0 })}</span>` : nothing}
        ${needsHelp(student) ? tag(say("students.contradicts"), "warn") : nothing}
      </span>`;
    if (!this.picked) {
      return html`<li><button class="tile ${player.status}" @click=${() => (this.openId = player.id)}>${content}</button></li>`;
    }
    return html`
      <li>
        <label class="tile pickable ${player.status}">
          <input type="checkbox" .checked=${live(this.picked.has(player.id))} @change=${() => this.toggle(player.id)} />${content}
        </label>
      </li>`;
  }

  private details(student: Student): TemplateResult {
    return html`<pr-student class="stack" .room=${this.room} .student=${student} .revealed=${this.revealed}></pr-student>`;
  }

  private toggle(id: number): void {
    const picked = new Set(this.picked);
    if (!picked.delete(id)) picked.add(id);
    this.picked = picked;
  }

  private async removePicked(): Promise<Answer> {
    const answer = await this.room.link.send("player:remove", { playerIds: [...(this.picked ?? [])] });
    if (answer.ok) this.picked = undefined;
    return answer;
  }
}

function needsHelp({ player, insight }: Student): boolean {
  return player.status !== "solved" && keepsContradicting(insight);
}
