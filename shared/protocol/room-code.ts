import { type Random, randomText } from "../random.ts";

/** No vowels, so that a code is never a word. */
export const CONSONANTS = "BCDFGHJKLMNPQRSTVWXZ";
const ROOM_CODE = new RegExp(`^[${CONSONANTS}]{6}$`);
export const RUDE_WITHOUT_VOWELS = /FCK|FKN|KKK|SHT|CNT|NGR|NGG|FGT|DCK|WTF|XXX/;

/** The code in capitals, or null if the text cannot be one. */
export function parseRoomCode(typed: string): string | null {
  const code = typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}]/gu, "")
    .toUpperCase();
  return ROOM_CODE.test(code) ? code : null;
}

/** The code in whatever was pasted: itself, a path or a whole link, with tracking or a sentence's stop after it. */
export function findRoomCode(pasted: string): string | null {
  const [path = ""] = pasted.slice(0, 2000).trim().replace(/^#/, "").split(/[?#&]/);
  const codes = path.split("/").map((part) => {
    // An escape is a space or a mark, since a code's own letters need none.
    const bare = part.replace(/%[\da-f]{2}/gi, " ").replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, "");
    return parseRoomCode(bare) ?? (part === path ? null : parseRoomCode(bare.split(/[\s.,]/, 1).join("")));
  });
  return codes.findLast(Boolean) ?? null;
}

export function drawRoomCode(random: Random): string {
  const code = randomText(CONSONANTS, 6, random);
  return RUDE_WITHOUT_VOWELS.test(code) ? drawRoomCode(random) : code;
}

export function formatRoomCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}
