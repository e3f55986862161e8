import game from "./game.en.ts";
import reasons from "./reasons.en.ts";
import { formatter, type Message } from "./speaker.ts";

const format = formatter({ ...game, ...reasons });

/** Why a step of reasoning follows, in a sentence or three. */
export function describeStep({ because }: { because: readonly Message[] }): string {
  return because.map(({ key, params }) => format(key, params)).join(" ");
}
