import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { gameFor } from "../../../shared/games/game.ts";
import { type FullRules, MAX_ROWS, PRESETS, sameRules } from "../../../shared/games/rules.ts";
import type { NumberScore, Row, Score } from "../../../shared/games/score.ts";
import type { Parsed } from "../../../shared/result.ts";
import type { Advice } from "../../../shared/solver/advice.ts";
import { count, listOf } from "../../../shared/words.ts";
import { errorLine } from "../../components/attempt.ts";
import { onSubmit, selectField, textField } from "../../components/fields.ts";
import { gamePicker } from "../../components/game-picker.ts";
import { pegs, rowList } from "../../components/pegs.ts";
import { tag } from "../../components/players.ts";
import { PageElement } from "../../element.ts";
import { tabStore } from "../../state/store.ts";
import { think } from "../../thinking/think.ts";

const HINTS = [
  ["high", "Too high"],
  ["low", "Too low"],
  ["correct", "Correct"],
] as const;

interface Position {
  rules: FullRules;
  rows: Row[];
}

/** For a game on a physical board: takes its rows and scores, and says what is left and what to play. */
@customElement("pr-assistant")
export class Assistant extends PageElement {
  @state() private position = tabStore.get<Position>("assistant") ?? { rules: PRESETS.letters, rows: [] };
  @state() private advice: Parsed<Advice> | undefined;
  @state() private error: string | undefined;
  @state() private guess = "";
  @state() private told = { exact: 0, misplaced: 0, hint: "high" as NumberScore["hint"] };

  protected override firstUpdated(): void {
    void this.moveTo(this.position);
  }

  override render(): TemplateResult {
    const { rules, rows } = this.position;
    const conflict = this.advice?.ok ? this.advice.value.conflict : [];
    const rowEnd = (_row: Row, place: number): TemplateResult => html`
      <span class="row-notes">${conflict.includes(place + 1) ? tag("conflicts", "warn") : nothing}</span>
      <button class="icon" aria-label="Remove row ${place + 1}" @click=${() => this.moveTo({ rules, rows: rows.toSpliced(place, 1) })}>×</button>`;
    return html`
      <details>
        <summary>Game: ${gameFor(rules).describe()}</summary>
        ${gamePicker(rules, (picked) => this.changeGame(picked))}
      </details>
      ${rows.length > 0 ? rowList(rules, rows, rowEnd) : nothing}
      <form class="fields add-row" @submit=${onSubmit(() => this.addRow())}>
        ${textField("Guess played", this.guess, (typed) => (this.guess = typed))} ${this.scoreFields()}
        <button class="primary">Add row</button>
      </form>
      ${errorLine(this.error)}
      <div class="stack" role="status">${this.verdict()}</div>
      ${this.examples()}`;
  }

  private scoreFields(): TemplateResult {
    const { rules } = this.position;
    const { exact, misplaced, hint } = this.told;
    const tell = (fields: Partial<typeof this.told>): void => {
      this.told = { ...this.told, ...fields };
    };
    if (rules.kind === "number")
      return selectField<NumberScore["hint"]>("It was", HINTS, hint, (hint) => tell({ hint }));
    const amounts = Array.from(
      { length: rules.length + 1 },
      (_, amount) => [amount, String(amount)] as const,
    );
    return html`
      ${selectField("Exact", amounts, exact, (exact) => tell({ exact }))}
      ${rules.feedback === "full" ? selectField("Out of place", amounts, misplaced, (misplaced) => tell({ misplaced })) : nothing}`;
  }

  private verdict(): unknown {
    const { advice } = this;
    const { rules } = this.position;
    if (!advice?.ok) return advice ? errorLine(advice.error.message) : html`<p class="muted">Thinking…</p>`;
    const { possible, best, conflict, method } = advice.value;
    if (best === null) {
      const which = listOf(conflict.map(String));
      const cause =
        conflict.length === 1
          ? `No secret gives row ${which} that score.`
          : `Rows ${which} cannot ${conflict.length === 2 ? "both" : "all"} be true.`;
      return html`<p class="error">${cause} Check the pins on the board.</p>`;
    }
    if (possible === 1) return html`<p class="inline"><b>The secret must be</b> ${pegs(rules, best)}</p>`;
    return html`
      <p><b>${count(possible, rules.kind)} still possible.</b></p>
      <p class="inline">${method === "optimal" ? "Best next guess:" : "A strong next guess:"} ${pegs(rules, best)}
        <button class="link" @click=${() => (this.guess = best)}>Use it</button>
      </p>`;
  }

  private examples(): unknown {
    if (!this.advice?.ok) return nothing;
    const { possible, examples } = this.advice.value;
    if (possible < 2 || this.position.rows.length === 0) return nothing;
    return html`
      <h3>${possible > examples.length ? `The first ${examples.length}` : "All of them"}</h3>
      <div class="codes">${examples.map((code) => pegs(this.position.rules, code))}</div>`;
  }

  private changeGame(picked: Parsed<FullRules>): void {
    this.error = picked.ok ? undefined : picked.error.message;
    if (!picked.ok || sameRules(picked.value, this.position.rules)) return;
    this.told = { ...this.told, exact: 0, misplaced: 0 };
    void this.moveTo({ rules: picked.value, rows: [] });
  }

  private addRow(): void {
    const { rules, rows } = this.position;
    const { exact, misplaced, hint } = this.told;
    const guess = gameFor(rules).parse(this.guess);
    if (!guess.ok) this.error = guess.error.message;
    else if (rows.length >= MAX_ROWS) this.error = `A board holds ${MAX_ROWS} rows at most.`;
    else if (rules.kind === "code" && exact + misplaced > rules.length)
      this.error = `A row earns ${rules.length} pins at most.`;
    else {
      const score: Score =
        rules.kind === "number" ? { hint } : rules.feedback === "full" ? { exact, misplaced } : { exact };
      this.error = undefined;
      this.guess = "";
      void this.moveTo({ rules, rows: [...rows, { guess: guess.value, score }] });
    }
  }

  private async moveTo(position: Position): Promise<void> {
    this.position = position;
    this.advice = undefined;
    tabStore.set("assistant", position);
    const advice = await think((tasks) => tasks.advise(position.rules, position.rows));
    if (position === this.position) this.advice = advice;
  }
}
