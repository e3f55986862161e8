/** The public library. Whatever is exported here keeps working in every later release. */
export { CharacterCounter, type CharacterCounts, countCharacters } from "./games/characters.ts";
export { PRESETS, type PresetId, parseRules, type Rules } from "./games/rules.ts";
export type { Row, Score } from "./games/score.ts";
export {
  advise,
  describeScore,
  type GameChoice,
  type NumberPick,
  parseGuess,
  pickNumber,
  pickSecret,
  score,
  solveAll,
} from "./library.ts";
export { applyChanges, type Changes } from "./protocol/changes.ts";
export type { ClientEvents, ServerEvents } from "./protocol/events.ts";
export type { Settings } from "./protocol/settings.ts";
export type { PlayerView, View } from "./protocol/view.ts";
export type { Random } from "./random.ts";
export type { Answer, ErrorCode } from "./result.ts";
export type { Advice } from "./solver/advice.ts";
export type { Strategy } from "./solver/solve.ts";
