/** The flags that name a game, or describe a board of one's own. */
import { type Command, Option } from "commander";
import { type FullRules, PRESET_IDS, PRESETS, parseRules } from "../../shared/games/rules.ts";
import type { Parsed } from "../../shared/result.ts";
import { listOf } from "../../shared/words.ts";

export interface GameFlags {
  game?: string;
  symbols?: string;
  length?: string;
  repeats: boolean;
  feedback?: string;
}

export function withGameFlags(command: Command, presets: string[] = PRESET_IDS): Command {
  const game = new Option("--game <id>", `${listOf(presets, "or")} (default: letters)`);
  return command
    .addOption(game.conflicts(["symbols", "length", "repeats", "feedback"]))
    .option("--symbols <symbols>", "a board of your own: 2 to 10 letters or digits")
    .option("--length <pegs>", "a board of your own: 3 to 6 pegs")
    .option("--no-repeats", "a board of your own: no symbol twice in a code")
    .option("--feedback <kind>", 'a board of your own: "full" or "exact"');
}

export function rulesFrom({ game, symbols, length, repeats, feedback }: GameFlags): Parsed<FullRules> {
  if (game !== undefined) return parseRules(game);
  return parseRules({
    kind: "code",
    symbols: symbols ?? PRESETS.letters.symbols,
    length: Number(length ?? PRESETS.letters.length),
    repeats,
    feedback,
  });
}
