import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { formatDuration } from "../../../shared/words.ts";
import { Action } from "../../components/action.ts";
import { confirmButton } from "../../components/dialog.ts";
import { onSubmit, textField } from "../../components/fields.ts";
import { pegs, rowList } from "../../components/pegs.ts";
import { tag } from "../../components/players.ts";
import { seatCode } from "../../components/seat-code.ts";
import { PageElement } from "../../element.ts";
import words from "../../messages/console.en.ts";
import { voice } from "../../messages/voice.ts";
import type { LiveRoom } from "../../net/connection.ts";
import type { Student } from "./order.ts";

const say = voice(words);

/** One student's board, and what the teacher can do about their seat. */
@customElement("pr-student")
export class StudentPanel extends PageElement {
  @property({ attribute: false }) room!: LiveRoom;
  @property({ attribute: false }) student!: Student;
  @property({ type: Boolean }) revealed = false;
  @state() private name: string | undefined;
  @state() private secret: string | undefined;
  private secretOf = "";
  private readonly action = new Action(this);

  /** Each round may bring the student another secret. */
  protected override async willUpdate(): Promise<void> {
    const { view, link } = this.room;
    const { id, progress } = this.student.player;
    const round = `${view.round} ${progress?.begun}`;
    if (round === this.secretOf) return;
    this.secretOf = round;
    this.secret = undefined;
    const isOwn = (view.result ?? view).settings.scramble || progress !== undefined;
    const answer = isOwn ? await link.send("player:board", { playerId: id }) : undefined;
    if (answer?.ok && round === this.secretOf) this.secret = answer.board.secret;
  }

  override render(): TemplateResult {
    const { view, link } = this.room;
    const { player } = this.student;
    const playerId = player.id;
    const name = this.name ?? player.name;
    const rename = () => this.action.run(() => link.send("player:rename", { playerId, name }));
    const remove = (signal: AbortSignal) => link.send("player:remove", { playerIds: [playerId] }, signal);
    return html`
      ${view.phase === "lobby" ? nothing : this.board()}
      <form class="with-button" @submit=${onSubmit(rename)}>
        ${textField(say("student.name"), name, (typed) => (this.name = typed))}<button>${say("student.rename")}</button>
      </form>
      ${player.computer ? nothing : seatCode(this.room, playerId)}
      ${confirmButton(say("student.remove"), say("student.loses_seat", { name: player.name }), remove)}
      ${this.action.error()}`;
  }

  private board(): TemplateResult {
    const { rules } = this.room.view;
    const { player, insight } = this.student;
    const rows = player.rows.map(({ guess, ...row }) => (this.revealed ? { ...row, guess } : row));
    const notes = (row: (typeof rows)[number], place: number): TemplateResult => {
      const [possible, broken] = [insight?.possible[place], insight?.broken[place]];
      return html`
        <span class="row-notes">
          <span>${formatDuration((row.atMs ?? 0) - (player.enteredMs ?? 0))}${possible === undefined ? "" : ` · ${say("student.possible", { possible })}`}</span>
          ${broken ? tag(say("student.contradicts", { row: broken }), "warn") : nothing}
        </span>`;
    };
    return html`
      ${this.revealed && this.secret ? html`<p class="inline">${say.rich("student.secret", { pegs: pegs(rules, this.secret) })}</p>` : nothing}
      ${rowList(rules, rows, notes)}`;
  }
}
