import type { TemplateResult } from "lit";
import { PUZZLE_LEVELS } from "../../shared/games/puzzle-levels.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import words from "../messages/set-up.en.ts";
import { voice } from "../messages/voice.ts";
import { selectField } from "./fields.ts";

const say = voice(words);

type Way = Settings["puzzle"] | "rivals";

/** What a round is. Each choice turns off whatever cannot go with it. */
export function wayField(
  settings: Settings,
  change: (settings: Settings) => void,
  hasRivals = false,
): TemplateResult {
  const rivals: [Way, string][] =
    hasRivals && settings.pace === "together" ? [["rivals", say("way.rivals")]] : [];
  const puzzles = PUZZLE_LEVELS.map((level): [Way, string] => [level, say("way.puzzle", { level })]);
  const choose = (way: Way): void =>
    change(
      way === "rivals"
        ? { ...settings, codemaker: "rivals", puzzle: null, scramble: false }
        : { ...settings, codemaker: "host", puzzle: way, hardMode: settings.hardMode && way === null },
    );
  const current = settings.codemaker === "rivals" ? "rivals" : settings.puzzle;
  return selectField<Way>(
    say("way.label"),
    [[null, say("way.guessing")], ...rivals, ...puzzles],
    current,
    choose,
  );
}
