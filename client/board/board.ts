import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { gameFor } from "../../shared/games/game.ts";
import type { FullRules } from "../../shared/games/rules.ts";
import type { Row, Score } from "../../shared/games/score.ts";
import type { Answer } from "../../shared/result.ts";
import { errorLine } from "../components/action.ts";
import { announce } from "../components/page.ts";
import { PageElement } from "../element.ts";
import { loadWork, saveWork, type Work } from "../state/work.ts";
import "../styles/board.css";
import { describeScore, spell } from "../../shared/messages/describe.ts";
import words from "../messages/board.en.ts";
import { explain, voice } from "../messages/voice.ts";

const say = voice(words);

/** A board is told what is allowed, and owns no rules of the room. */
export interface Turn<Rules extends FullRules = FullRules> {
  code: string;
  round: number;
  rules: Rules;
  rows: readonly Row[];
  /** Shown in place of the keys while no guess can be made. */
  notice?: TemplateResult | undefined;
  submit(guess: string, row: number): Promise<Answer<{ score: Score }>>;
  hint?: ((row: number) => Promise<Answer<{ value: string }>>) | undefined;
}

/** What the code board and the number board share: the draft's memory, the pending row, and sending it. */
export abstract class Board<Rules extends FullRules> extends PageElement {
  @property({ attribute: false }) turn!: Turn<Rules>;
  @state() protected work!: Work;
  @state() protected error: string | undefined;
  private rowsShown = -1;

  override connectedCallback(): void {
    super.connectedCallback();
    this.work = loadWork(this.turn);
    this.listen("keydown", (event) => {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (isShortcut || this.turn.notice || document.querySelector("dialog[open]")) return;
      if (this.onKey(event)) event.preventDefault();
    });
    this.listen("resize", () => this.showCurrentRow());
    const { pending } = this.work;
    if (pending) void this.send(pending.guess, pending.row);
  }

  /** Returns whether the key was used. */
  protected abstract onKey(event: KeyboardEvent): boolean;

  protected get pendingGuess(): string | undefined {
    const { pending } = this.work;
    return pending && pending.row > this.turn.rows.length ? pending.guess : undefined;
  }

  protected get rowsUsed(): number {
    return this.turn.rows.length + (this.pendingGuess === undefined ? 0 : 1);
  }

  protected keep(changes: Partial<Work>): void {
    this.work = { ...this.work, ...changes };
    saveWork(this.turn, changes);
  }

  protected setDraft(draft: string): void {
    this.error = undefined;
    this.keep({ draft });
    this.showCurrentRow();
  }

  protected submit(): void {
    if (this.pendingGuess !== undefined) {
      this.error = say("board.still_sending");
      return;
    }
    const parsed = gameFor(this.turn.rules).parse(this.work.draft);
    if (!parsed.ok) {
      this.error = explain(parsed.error);
      return;
    }
    this.setDraft("");
    void this.send(parsed.value, this.turn.rows.length + 1);
  }

  /** Enter submits, unless the keyboard's focus is on a control that has its own use for it. */
  protected isSubmitKey({ key, target }: KeyboardEvent): boolean {
    return key === "Enter" && !(target as Element).closest("a, summary, button:not(.slot)");
  }

  /** A key that was clicked lets go of the focus, so that Enter submits and does not press it again. */
  protected press(action: () => void): (event: MouseEvent) => void {
    return (event) => {
      if (event.detail > 0) (event.currentTarget as HTMLElement).blur();
      action();
    };
  }

  protected footer(tools: unknown = nothing): TemplateResult {
    const { rules, hint, notice } = this.turn;
    const left = rules.maxGuesses === null ? undefined : rules.maxGuesses - this.rowsUsed;
    const status =
      left === undefined
        ? say("board.guess_number", { row: this.rowsUsed + 1 })
        : say("board.guesses_left", { left });
    const hintButton = html`<button class="link" @click=${this.press(() => this.takeHint())}>${say("board.hint")}</button>`;
    return html`
      ${errorLine(this.error)}
      ${notice ? nothing : html`<div class="board-foot"><span class="muted">${status}</span>${hint ? hintButton : nothing}${tools}</div>`}`;
  }

  protected guessButton(isReady: boolean, submit: () => void): TemplateResult {
    const ready = isReady && this.pendingGuess === undefined;
    return html`<button class="primary ${ready ? "" : "unready"}" @click=${this.press(submit)}>${say("board.guess")}</button>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (this.rowsUsed !== this.rowsShown || changed.has("error")) this.showCurrentRow();
    this.rowsShown = this.rowsUsed;
  }

  private showCurrentRow(): void {
    (this.querySelector(".row.current") ?? this.querySelector(".row:last-child"))?.scrollIntoView({
      block: "nearest",
    });
  }

  private async send(guess: string, row: number): Promise<void> {
    this.keep({ pending: { guess, row } });
    const answer = await this.turn.submit(guess, row);
    // A board that has left the page leaves its pending row for the next one to send.
    if (!answer.ok && !this.isConnected) return;
    if (this.work.pending?.row === row) this.keep({ pending: null });
    if (answer.ok) {
      this.error = undefined;
      const { rules } = this.turn;
      if (!gameFor(rules).isSolved(answer.score))
        announce(
          say("board.row_scored", {
            row,
            guess: spell(rules, guess),
            score: describeScore(rules, answer.score),
          }),
        );
      return;
    }
    if (/^_*$/.test(this.work.draft)) this.setDraft(guess);
    this.error = explain(answer.error);
  }

  private async takeHint(): Promise<void> {
    const hint = await this.turn.hint?.(this.turn.rows.length + 1);
    if (!hint) return;
    if (!hint.ok) {
      this.error = explain(hint.error);
      return;
    }
    this.setDraft(hint.value);
    announce(say("board.hint_given", { guess: spell(this.turn.rules, hint.value) }));
  }
}
