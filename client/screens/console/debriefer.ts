import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Action, errorLine } from "../../components/action.ts";
import { selectField } from "../../components/fields.ts";
import { pegs, pinsWithWords } from "../../components/pegs.ts";
import { rowRemark } from "../../components/review-words.ts";
import { PageElement } from "../../element.ts";
import words from "../../messages/console.en.ts";
import { explain, voice } from "../../messages/voice.ts";
import type { LiveRoom } from "../../net/connection.ts";
import { DebriefedGame, type DebriefedRow } from "../../thinking/debrief.ts";

const say = voice(words);

/** A player's id, null for the solver, or "none". */
type Subject = number | null | "none";

/** Steps the projector through one game. */
@customElement("pr-debriefer")
export class Debriefer extends PageElement {
  @property({ attribute: false }) room!: LiveRoom;
  /** At own pace, the place in the match of the code that is debriefed. */
  @state() private place = 1;
  private readonly game = new DebriefedGame(this);
  private readonly action = new Action(this);

  override render(): TemplateResult {
    const { players, debrief, settings, matchRounds } = this.room.view;
    const { place } = this;
    const students = players
      .filter(({ rows, progress }) => (progress ? progress.begun >= place : rows.length > 0))
      .map(({ id, name }): [Subject, string] => [id, name])
      .sort(([, one], [, other]) => one.localeCompare(other));
    const subjects: [Subject, string][] = [
      ["none", say("debriefer.none_show_results")],
      [null, say("debriefer.the_solvers_game")],
      ...students,
    ];
    const places = Array.from({ length: matchRounds ?? 0 }, (_, each): [number, string] => [
      each + 1,
      String(each + 1),
    ]);
    const choosePlace = (chosen: number): void => {
      this.place = chosen;
      if (debrief) this.show("none", 0);
    };
    return html`
      ${settings.pace === "own" ? selectField(say("debriefer.code"), places, place, choosePlace) : nothing}
      ${selectField(say("debriefer.choose"), subjects, debrief ? debrief.playerId : "none", (subject) => this.show(subject, 0))}
      ${debrief ? this.stepper(debrief.playerId, debrief.step) : nothing} ${this.action.error()}`;
  }

  private stepper(playerId: number | null, step: number): TemplateResult {
    const rows = this.game.of(this.room);
    if (!rows?.ok)
      return html`${rows ? errorLine(explain(rows.error)) : html`<p class="muted">${say("debriefer.working_it_out")}</p>`}`;
    const last = rows.value.length;
    const shown = rows.value[step - 1];
    return html`
      <div class="actions stepper">
        <button aria-disabled=${step === 0} @click=${() => this.show(playerId, Math.max(0, step - 1))}>${say("debriefer.back")}</button>
        <span role="status">${say("debriefer.step", { step, last })}</span>
        <button aria-disabled=${step >= last} @click=${() => this.show(playerId, Math.min(last, step + 1))}>${say("debriefer.next_row")}</button>
      </div>
      ${shown ? this.shownRow(shown) : nothing}`;
  }

  /** What the class sees, for a teacher whose back is to the projector. */
  private shownRow(row: DebriefedRow): TemplateResult {
    const { rules } = this.room.view;
    return html`
      <div class="rows small"><div class="row">${pegs(rules, row.guess)}${pinsWithWords(rules, row.score)}</div></div>
      <p class="small">${say("debriefer.still_possible", { count: row.after, kind: rules.kind })} ${rowRemark(row, rules)}</p>`;
  }

  private show(subject: Subject, step: number): void {
    const { view, link } = this.room;
    const what = subject === "none" ? { step: null } : { playerId: subject, step };
    const round = view.settings.pace === "own" ? view.round - view.match.round + this.place : view.round;
    void this.action.run(() => link.send("round:debrief", { round, ...what }));
  }
}
