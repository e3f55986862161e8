import { CONSONANTS } from "./room-code.ts";

/** A student's card has the letters that room codes use. */
const CARD_LENGTH = 12;
const CARD = new RegExp(`^[${CONSONANTS}]{${CARD_LENGTH}}$`);

/** The card in capitals, from what was typed or from its QR code's link; null if it cannot be one. */
export function parseCard(typed: string): string | null {
  const card = (typed.split("#").at(-1) ?? "")
    .normalize("NFKC")
    .replace(/[\s\p{P}]/gu, "")
    .toUpperCase();
  return CARD.test(card) ? card : null;
}

export function formatCard(card: string): string {
  return card.replace(/(.{4})(?=.)/g, "$1 ");
}
