/** Notes: for each slot, a small peg for every symbol, struck through once it is ruled out. */
import { html, type TemplateResult } from "lit";
import { symbolName } from "../../shared/messages/describe.ts";
import type { Note, Notes } from "../../shared/solver/deduction/notes.ts";
import words from "../messages/board.en.ts";
import { voice } from "../messages/voice.ts";
import { peg } from "./pegs.ts";
import "../styles/notes.css";

const say = voice(words);

/** `fresh` are the notes that were struck just now. */
export function slotNotes(
  symbols: string,
  notes: Notes,
  slot: number,
  fresh: readonly Note[] = [],
): TemplateResult[] {
  return [...symbols].map((symbol) => {
    if (notes[slot - 1]?.includes(symbol)) return peg(symbols, symbol);
    const isFresh = fresh.some((note) => note.slot === slot && note.symbol === symbol);
    return html`<s class=${isFresh ? "fresh" : ""}>${symbol.toUpperCase()}</s>`;
  });
}

export function notesLabel(symbols: string, notes: Notes, slot: number): string {
  const left = [...(notes[slot - 1] ?? "")].map((symbol) => symbolName(symbols, symbol));
  return say("board.slot_notes", { slot, count: left.length, symbols: { anyOf: left } });
}

/** To read, not to change. */
export function notesGrid(symbols: string, notes: Notes, fresh?: readonly Note[]): TemplateResult {
  const box = (_: string, place: number): TemplateResult =>
    html`<span class="slot-notes" role="img" aria-label=${notesLabel(symbols, notes, place + 1)}>${slotNotes(symbols, notes, place + 1, fresh)}</span>`;
  return html`<span class="pegs">${notes.map(box)}</span>`;
}
