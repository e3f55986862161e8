/**
 * A card's first six letters are random. Its last six are the class's code under a mask that follows from the first
 * and the deployment's key. So a card finds its class with no index, and one card tells nothing of a classmate's.
 */
import { CONSONANTS, drawRoomCode, RUDE_WITHOUT_VOWELS } from "../../shared/protocol/room-code.ts";
import type { Random } from "../../shared/random.ts";
import { keyedRandom } from "../game/tokens.ts";

export function drawCard(siteKey: string, roster: string, random: Random): string {
  const own = drawRoomCode(random);
  const card = own + masked(siteKey, own, roster);
  return RUDE_WITHOUT_VOWELS.test(card) ? drawCard(siteKey, roster, random) : card;
}

export function rosterOfCard(siteKey: string, card: string): string {
  return masked(siteKey, card.slice(0, 6), card.slice(6));
}

/** Masking twice gives the code back. */
function masked(siteKey: string, own: string, code: string): string {
  const mask = keyedRandom(siteKey, `card:${own}`);
  const letters = CONSONANTS.length;
  return [...code]
    .map((letter) => CONSONANTS[(mask(letters) + letters - CONSONANTS.indexOf(letter)) % letters])
    .join("");
}
