import type { Outcome } from "../protocol/report.ts";
import words from "./outcome.en.ts";
import { speaker } from "./speaker.ts";

const say = speaker(words);

export function describeOutcome(outcome: Outcome): string {
  // An ICU selector cannot hold a hyphen.
  return say("outcome.name", { outcome: outcome === "gave-up" ? "gaveUp" : outcome });
}
