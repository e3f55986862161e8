/** The public library. Whatever is exported here keeps working in every later release. */
export { type Game, gameFor } from "./games/game.ts";
export { PRESETS, parseRules, type Rules } from "./games/rules.ts";
export type { Row, Score } from "./games/score.ts";
