import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";

import { type CodeRules, rowLimit } from "../../shared/games/rules.ts";
import type { Row } from "../../shared/games/score.ts";
import { symbolList } from "../../shared/games/symbols.ts";
import { symbolName } from "../../shared/messages/describe.ts";
import { refuse } from "../../shared/result.ts";
import { peg, pegs, pinsWithWords } from "../components/pegs.ts";
import words from "../messages/board.en.ts";
import { explain, voice } from "../messages/voice.ts";
import { type Draft, draftFrom, EMPTY, erase, isComplete, moveTo, place } from "../state/draft.ts";
import { Board } from "./board.ts";

const say = voice(words);

const MAX_BLANK_ROWS = 12;

@customElement("pr-code-board")
export class CodeBoard extends Board<Required<CodeRules>> {
  /** Where the player put the cursor; otherwise it is at the first empty slot. */
  @state() private cursor: number | undefined;
  @state() private crossing = false;

  override render(): TemplateResult {
    const { rules, rows, notice } = this.turn;
    const pending = this.pendingGuess;
    const isOpen = !notice && this.rowsUsed < rowLimit(rules);
    const blanks = isOpen ? Math.min(MAX_BLANK_ROWS, (rules.maxGuesses ?? 0) - this.rowsUsed - 1) : 0;
    const crossOut = html`
      <button class="link" aria-pressed=${this.crossing} @click=${this.press(() => (this.crossing = !this.crossing))}>
        ${this.crossing ? say("board.done_crossing_out") : say("board.cross_out")}
      </button>`;
    return html`
      <div class="card board">
        <ol class="rows" data-length=${rules.length} aria-label=${say("board.your_board")} tabindex=${isOpen ? nothing : 0}>
          ${rows.map((row, place) => this.playedRow(row, place + 1, isOpen))}
          ${pending === undefined ? nothing : this.pendingRow(pending)}
          ${isOpen ? this.draftRow() : nothing}
          ${Array.from({ length: blanks }, (_, place) => this.blankRow(this.rowsUsed + place + 2))}
        </ol>
        ${this.footer(crossOut)}
      </div>
      <div class="keys">${notice ?? this.keys()}</div>`;
  }

  protected override onKey(event: KeyboardEvent): boolean {
    const { draft } = this;
    const { symbols } = this.turn.rules;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (this.isSubmitKey(event)) this.submit();
    else if (key === "Backspace" || key === "Delete") this.edit(erase(draft));
    else if (key === "ArrowLeft") this.edit(moveTo(draft, draft.cursor - 1));
    else if (key === "ArrowRight") this.edit(moveTo(draft, draft.cursor + 1));
    else if (key === "ArrowUp") this.copy(this.turn.rows.at(-1)?.guess ?? draft.pegs);
    else if (!/^[a-z0-9]$/.test(key)) return false;
    else if (symbols.includes(key)) this.choose(key);
    else
      this.error = explain(
        refuse("invalid_guess", "code.unknown_key", {
          typed: key.toUpperCase(),
          choices: symbolList(symbols, "or"),
        }).error,
      );
    void this.updateComplete.then(() => this.querySelector<HTMLElement>(".slot[tabindex='0']")?.focus());
    return true;
  }

  protected override submit(): void {
    if (isComplete(this.draft)) super.submit();
    else this.error = say("board.fill_slots", { length: this.turn.rules.length });
  }

  protected override setDraft(draft: string): void {
    this.cursor = undefined;
    super.setDraft(draft);
  }

  private get draft(): Draft {
    const draft = draftFrom(this.work.draft, this.turn.rules.length);
    return this.cursor === undefined ? draft : moveTo(draft, this.cursor);
  }

  private edit({ pegs, cursor }: Draft): void {
    this.setDraft(pegs);
    this.cursor = cursor;
  }

  private copy(guess: string): void {
    this.edit({ pegs: guess, cursor: 0 });
  }

  private choose(symbol: string): void {
    const { crossedOut } = this.work;
    if (!this.crossing) this.edit(place(this.draft, symbol));
    else
      this.keep({
        crossedOut: crossedOut.includes(symbol) ? crossedOut.replace(symbol, "") : crossedOut + symbol,
      });
  }

  private playedRow({ guess, score }: Row, number: number, isOpen: boolean): TemplateResult {
    const { rules } = this.turn;

    const copy = html`
      <button class="bare" title=${say("board.copy_this_row")} @click=${this.press(() => this.copy(guess))}>
        <span class="unseen">${say("board.copy_row_number", { number })}</span>${pegs(rules, guess)}
      </button>`;
    return html`
      <li class="row played">
        <span class="row-number">${number}</span>${isOpen ? copy : pegs(rules, guess)}${pinsWithWords(rules, score)}
      </li>`;
  }

  private pendingRow(guess: string): TemplateResult {
    return html`
      <li class="row pending">
        <span class="row-number">${this.rowsUsed}</span>${pegs(this.turn.rules, guess)}<span class="words">${say("board.sending")}</span>
      </li>`;
  }

  private draftRow(): TemplateResult {
    const { draft } = this;
    const { symbols } = this.turn.rules;
    const slot = (symbol: string, at: number): TemplateResult => html`
      <button
        class="slot"
        tabindex=${at === draft.cursor ? 0 : -1}
        aria-label=${symbol === EMPTY ? say("board.empty_slot", { slot: at + 1 }) : say("board.filled_slot", { slot: at + 1, peg: symbolName(symbols, symbol) })}
        @click=${() => this.edit(moveTo(draft, at))}
      >${symbol === EMPTY ? nothing : peg(symbols, symbol)}</button>`;
    return html`
      <li class="row current">
        <span class="row-number">${this.rowsUsed + 1}</span><span class="pegs">${[...draft.pegs].map(slot)}</span>
        ${this.turn.rows.length === 1 ? html`<span class="words tip">${say("board.copy_tip")}</span>` : nothing}
      </li>`;
  }

  private blankRow(number: number): TemplateResult {
    const slots = Array.from({ length: this.turn.rules.length }, () => html`<span class="slot"></span>`);
    return html`<li class="row blank" aria-hidden="true"><span class="row-number">${number}</span><span class="pegs">${slots}</span></li>`;
  }

  private keys(): TemplateResult {
    const { symbols } = this.turn.rules;
    const key = (symbol: string): TemplateResult => {
      const crossed = this.work.crossedOut.includes(symbol);
      const name = symbolName(symbols, symbol);
      const label = crossed ? say("board.crossed_out", { name }) : name;
      return html`
        <button class="bare key ${crossed ? "crossed" : ""}" aria-label=${label} @click=${this.press(() => this.choose(symbol))}>
          ${peg(symbols, symbol)}
        </button>`;
    };
    const actions = html`
      <button @click=${this.press(() => this.edit(erase(this.draft)))}>${say("board.delete")}</button>
      ${this.guessButton(isComplete(this.draft), () => this.submit())}`;
    return html`
      <div class="palette ${this.crossing ? "crossing" : ""}" role="group" aria-label=${say("board.pegs")} data-size=${symbols.length}>${[...symbols].map(key)}</div>
      <div class="board-actions">
        ${this.crossing ? html`<p class="muted">${say("board.crossing_help")}</p>` : actions}
      </div>`;
  }
}
