import english from "../messages/names.en.ts";
import { type Catalogue, formatter } from "../messages/speaker.ts";
import { pickOne, type Random } from "../random.ts";

export const MAX_NAME_LENGTH = 40;
export const MAX_STUDENTS = 300;

/** `words` is for the server, which draws names in every language. */
export function drawName(random: Random, words: Catalogue = english): string {
  const say = formatter(words);
  const pick = (list: string): string => pickOne(String(say(list)).split(" "), random);
  return String(say("names.drawn", { adjective: pick("names.adjectives"), animal: pick("names.animals") }));
}
