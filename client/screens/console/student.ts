import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { formatDuration } from "../../../shared/words.ts";
import { Attempt } from "../../components/attempt.ts";
import { confirmButton } from "../../components/dialog.ts";
import { onSubmit, textField } from "../../components/fields.ts";
import { pegs, rowList } from "../../components/pegs.ts";
import { tag } from "../../components/players.ts";
import { PageElement } from "../../element.ts";
import words from "../../messages/console.en.ts";
import { voice } from "../../messages/voice.ts";
import type { Room } from "../../net/connection.ts";
import { newRequestId } from "../../net/server.ts";
import type { Student } from "./order.ts";

const say = voice(words);

/** One student's board, and what the teacher can do about their seat. */
@customElement("pr-student")
export class StudentPanel extends PageElement {
  @property({ attribute: false }) room!: Room;
  @property({ attribute: false }) student!: Student;
  @property({ type: Boolean }) revealed = false;
  @state() private name: string | undefined;
  @state() private seatCode: { seatCode: string; validMs: number } | undefined;
  @state() private secret: string | undefined;
  private readonly attempt = new Attempt(this);

  protected override async firstUpdated(): Promise<void> {
    if (!this.room.view.settings.scramble) return;
    const answer = await this.room.link.send("player:board", { playerId: this.student.player.id });
    if (answer.ok) this.secret = answer.board.secret;
  }

  override render(): TemplateResult {
    const { view, link } = this.room;
    const { player } = this.student;
    const playerId = player.id;
    const name = this.name ?? player.name;
    const rename = () => this.attempt.run(() => link.send("player:rename", { playerId, name }));
    const reseat = async (): Promise<void> => {
      this.seatCode = await this.attempt.run(() =>
        link.send("player:reseat", { playerId, requestId: newRequestId() }),
      );
    };
    const remove = () => link.send("player:remove", { playerIds: [playerId] });
    return html`
      ${view.phase === "lobby" ? nothing : this.board()}
      <form class="with-button" @submit=${onSubmit(rename)}>
        ${textField(say("student.name"), name, (typed) => (this.name = typed))}<button>${say("student.rename")}</button>
      </form>
      <div class="actions">
        ${player.computer ? nothing : html`<button @click=${reseat}>${say("student.move_another_device")}</button>`}
        ${confirmButton(say("student.remove"), say("student.loses_seat", { name: player.name }), remove)}
      </div>
      ${this.attempt.error()}
      <div role="status">${this.seatCode ? this.seatCodeNote(this.seatCode.seatCode, this.seatCode.validMs) : nothing}</div>`;
  }

  private board(): TemplateResult {
    const { rules } = this.room.view;
    const { player, insight } = this.student;
    const rows = player.rows.map(({ guess, ...row }) => (this.revealed ? { ...row, guess } : row));
    const notes = (row: (typeof rows)[number], place: number): TemplateResult => {
      const [possible, broken] = [insight?.possible[place], insight?.broken[place]];
      return html`
        <span class="row-notes">
          <span>${formatDuration(row.atMs ?? 0)}${possible === undefined ? "" : ` · ${say("student.possible", { possible })}`}</span>
          ${broken ? tag(say("student.contradicts", { row: broken }), "warn") : nothing}
        </span>`;
    };
    return html`
      ${this.revealed && this.secret ? html`<p class="inline">${say.rich("student.secret", { pegs: pegs(rules, this.secret) })}</p>` : nothing}
      ${rowList(rules, rows, notes)}`;
  }

  private seatCodeNote(code: string, validMs: number): TemplateResult {
    return html`
      <div class="seat-code">
        <p class="room-code">${code.slice(0, 4)} ${code.slice(4)}</p>
        <p>${say("student.seat_code_help", { minutes: Math.round(validMs / 60_000) })}</p>
      </div>`;
  }
}
