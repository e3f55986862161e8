import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { gameFor } from "../../../shared/games/game.ts";
import { type FullRules, MAX_ROWS, PRESETS, sameRules } from "../../../shared/games/rules.ts";
import type { NumberScore, Row, Score } from "../../../shared/games/score.ts";
import { describeRules } from "../../../shared/messages/describe.ts";
import type { Parsed } from "../../../shared/result.ts";
import type { Advice } from "../../../shared/solver/advice.ts";
import { errorLine } from "../../components/action.ts";
import { onSubmit, selectField, textField } from "../../components/fields.ts";
import { gamePicker } from "../../components/game-picker.ts";
import { pegs, rowList } from "../../components/pegs.ts";
import { tag } from "../../components/players.ts";
import { PageElement } from "../../element.ts";
import words from "../../messages/toolbox.en.ts";
import { explain, voice } from "../../messages/voice.ts";
import { tabStore } from "../../state/store.ts";
import { think } from "../../thinking/think.ts";
import { type FittingRow, fittingRows } from "./fitting-rows.ts";

const say = voice(words);

const HINTS = [
  ["high", say("assistant.too_high")],
  ["low", say("assistant.too_low")],
  ["correct", say("assistant.correct")],
] as const;

interface Position {
  rules: FullRules;
  /** Every row that was entered. Those that do not fit the rules wait here for a game that they do. */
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

  private get shownRows(): FittingRow[] {
    return fittingRows(this.position.rules, this.position.rows);
  }

  protected override firstUpdated(): void {
    void this.moveTo(this.position);
  }

  override render(): TemplateResult {
    const { rules, rows } = this.position;
    const shown = this.shownRows;
    const aside = rows.length - shown.length;
    const conflict = this.advice?.ok ? this.advice.value.conflict : [];
    const rowEnd = ({ enteredAt }: FittingRow, place: number): TemplateResult => html`
      <span class="row-notes">${conflict.includes(place + 1) ? tag(say("assistant.conflicts"), "warn") : nothing}</span>
      <button class="icon" aria-label=${say("assistant.remove_row", { row: place + 1 })} @click=${() => this.moveTo({ rules, rows: rows.toSpliced(enteredAt, 1) })}>×</button>`;
    return html`
      <details>
        <summary>${say("assistant.game", { game: describeRules(rules) })}</summary>
        ${gamePicker(rules, (picked) => this.changeGame(picked))}
      </details>
      ${shown.length > 0 ? rowList(rules, shown, rowEnd) : nothing}
      ${aside > 0 ? html`<p class="small muted">${say("assistant.set_aside", { aside })}</p>` : nothing}
      <form class="fields add-row" @submit=${onSubmit(() => this.addRow())}>
        ${textField(say("assistant.guess_played"), this.guess, (typed) => (this.guess = typed))} ${this.scoreFields()}
        <button class="primary">${say("assistant.add_row")}</button>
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
      return selectField<NumberScore["hint"]>(say("assistant.it_was"), HINTS, hint, (hint) => tell({ hint }));
    const amounts = Array.from(
      { length: rules.length + 1 },
      (_, amount) => [amount, String(amount)] as const,
    );
    return html`
      ${selectField(say("assistant.exact"), amounts, exact, (exact) => tell({ exact }))}
      ${rules.feedback === "full" ? selectField(say("assistant.out_of_place"), amounts, misplaced, (misplaced) => tell({ misplaced })) : nothing}`;
  }

  private verdict(): unknown {
    const { advice } = this;
    const { rules } = this.position;
    if (!advice?.ok)
      return advice
        ? errorLine(explain(advice.error))
        : html`<p class="muted">${say("assistant.thinking")}</p>`;
    const { possible, best, conflict, method } = advice.value;
    if (best === null) {
      const cause = say("assistant.conflict", { count: conflict.length, rows: conflict.map(String) });
      return html`<p class="error">${cause}</p>`;
    }
    if (possible === 1)
      return html`<p class="inline">${say.rich("assistant.only_secret", { pegs: pegs(rules, best) })}</p>`;
    return html`
      <p><b>${say("assistant.still_possible", { count: possible, kind: rules.kind })}</b></p>
      <p class="inline">${say.rich("assistant.next_guess", { method, pegs: pegs(rules, best) })}
        <button class="link" @click=${() => (this.guess = best)}>${say("assistant.use_it")}</button>
      </p>`;
  }

  private examples(): unknown {
    if (!this.advice?.ok) return nothing;
    const { possible, examples } = this.advice.value;
    if (possible < 2 || this.shownRows.length === 0) return nothing;
    return html`
      <h3>${possible > examples.length ? say("assistant.first_examples", { count: examples.length }) : say("assistant.all_of_them")}</h3>
      <div class="codes">${examples.map((code) => pegs(this.position.rules, code))}</div>`;
  }

  private changeGame(picked: Parsed<FullRules>): void {
    this.error = picked.ok ? undefined : explain(picked.error);
    if (!picked.ok || sameRules(picked.value, this.position.rules)) return;
    this.told = { ...this.told, exact: 0, misplaced: 0 };
    void this.moveTo({ ...this.position, rules: picked.value });
  }

  private addRow(): void {
    const { rules, rows } = this.position;
    const { exact, misplaced, hint } = this.told;
    const guess = gameFor(rules).parse(this.guess);
    if (!guess.ok) this.error = explain(guess.error);
    else if (this.shownRows.length >= MAX_ROWS)
      this.error = say("assistant.too_many_rows", { most: MAX_ROWS });
    else if (rules.kind === "code" && exact + misplaced > rules.length)
      this.error = say("assistant.too_many_pins", { most: rules.length });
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
    const rows = this.shownRows;
    const advice = await think((tasks) => tasks.advise(position.rules, rows));
    if (position === this.position) this.advice = advice;
  }
}
