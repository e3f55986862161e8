import { html, svg, type TemplateResult } from "lit";
import { type Pair, pairPegs } from "../../shared/games/pairing.ts";
import { peg, pin } from "./pegs.ts";

export interface Pairing {
  symbols: string;
  secret: string;
  guess: string;
  exactOnly?: boolean;
}

/** Draws which peg of the guess earned which pin. */
export function pairing({ symbols, secret, guess, exactOnly }: Pairing): TemplateResult {
  const pairs = pairPegs(secret, guess).filter((pair) => !exactOnly || pair.pin === "exact");
  const pinAt = (place: number): string => pairs.find((pair) => pair.guessAt === place)?.pin ?? "none";
  const row = (code: string): TemplateResult =>
    html`<span class="pegs">${[...code].map((symbol) => peg(symbols, symbol))}</span>`;
  return html`
    <div class="pairing" role="img" aria-label=${describe(secret, guess, pairs)}>
      <span>Secret</span>${row(secret)}
      <span></span>
      <span class="pairing-lines">
        <svg viewBox="0 0 ${guess.length} 1" preserveAspectRatio="none">${pairs.map(line)}</svg>
      </span>
      <span>Guess</span>${row(guess)}
      <span>Earns</span><span class="pairing-pins">${[...guess].map((_, place) => pin(pinAt(place)))}</span>
    </div>`;
}

function line({ guessAt, secretAt, pin }: Pair): unknown {
  return svg`<line class=${pin} x1=${secretAt + 0.5} y1="0.08" x2=${guessAt + 0.5} y2="0.92" />`;
}

function describe(secret: string, guess: string, pairs: Pair[]): string {
  const spell = (code: string): string => [...code.toUpperCase()].join(" ");
  const each = pairs.map(({ guessAt, secretAt, pin }) =>
    pin === "exact" ? `Peg ${guessAt + 1} is exact.` : `Peg ${guessAt + 1} belongs in place ${secretAt + 1}.`,
  );
  return `${spell(guess)} against ${spell(secret)}. ${each.join(" ") || "No peg earns a pin."}`;
}
