import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Turn } from "./turn.ts";
import "./code-board.ts";
import "./number-board.ts";

export function board(turn: Turn): TemplateResult {
  const element =
    turn.rules.kind === "code"
      ? html`<pr-code-board class="playing-board" .turn=${turn}></pr-code-board>`
      : html`<pr-number-board class="playing-board" .turn=${turn}></pr-number-board>`;
  return html`${keyed(turn.round, element)}`;
}
