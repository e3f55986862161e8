import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { count } from "../../../shared/words.ts";
import { Attempt, errorLine } from "../../components/attempt.ts";
import { selectField } from "../../components/fields.ts";
import { pegs, pinsWithWords } from "../../components/pegs.ts";
import { PageElement } from "../../element.ts";
import type { Room } from "../../net/connection.ts";
import { DebriefedGame, type DebriefedRow } from "../../thinking/debrief.ts";
import { rowRemark } from "../room/review-words.ts";

/** A player's id, null for the solver, or "none". */
type Subject = number | null | "none";

/** Steps the projector through one game. */
@customElement("pr-debriefer")
export class Debriefer extends PageElement {
  @property({ attribute: false }) room!: Room;
  private readonly game = new DebriefedGame(this);
  private readonly attempt = new Attempt(this);

  override render(): TemplateResult {
    const { players, debrief } = this.room.view;
    const students = players
      .filter(({ rows }) => rows.length > 0)
      .map(({ id, name }): [Subject, string] => [id, name])
      .sort(([, one], [, other]) => one.localeCompare(other));
    const subjects: [Subject, string][] = [
      ["none", "None: show the results"],
      [null, "The solver's game"],
      ...students,
    ];
    return html`
      ${selectField("Debrief a game on the projector", subjects, debrief ? debrief.playerId : "none", (subject) => this.show(subject, 0))}
      ${debrief ? this.stepper(debrief.playerId, debrief.step) : nothing} ${this.attempt.error()}`;
  }

  private stepper(playerId: number | null, step: number): TemplateResult {
    const rows = this.game.of(this.room, playerId);
    if (!rows?.ok)
      return html`${rows ? errorLine(rows.error.message) : html`<p class="muted">Working it out…</p>`}`;
    const last = rows.value.length;
    const shown = rows.value[step - 1];
    return html`
      <div class="actions stepper">
        <button aria-disabled=${step === 0} @click=${() => this.show(playerId, Math.max(0, step - 1))}>Back</button>
        <span role="status">Row ${step} of ${last}</span>
        <button aria-disabled=${step >= last} @click=${() => this.show(playerId, Math.min(last, step + 1))}>Next row</button>
      </div>
      ${shown ? this.shownRow(shown) : nothing}`;
  }

  /** What the class sees, for a teacher whose back is to the projector. */
  private shownRow(row: DebriefedRow): TemplateResult {
    const { rules } = this.room.view;
    return html`
      <div class="rows small"><div class="row">${pegs(rules, row.guess)}${pinsWithWords(rules, row.score)}</div></div>
      <p class="small">${count(row.after, rules.kind)} still possible. ${rowRemark(row, `this ${rules.kind}`)}</p>`;
  }

  private show(subject: Subject, step: number): void {
    const { view, link } = this.room;
    const what = subject === "none" ? { step: null } : { playerId: subject, step };
    void this.attempt.run(() => link.send("round:debrief", { round: view.round, ...what }));
  }
}
