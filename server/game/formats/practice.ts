/** A race's round with one player in it. Nobody can be wronged, so there are hints. */
import { refuse } from "../../../shared/result.ts";
import type { Format } from "./format.ts";
import { race } from "./race.ts";

const { "round:hint": _hint, ...lacks } = race.lacks;

export const practice: Format = {
  ...race,
  lacks: { ...lacks, "round:finish": refuse("not_allowed", "turn.no_finishing") },
};
