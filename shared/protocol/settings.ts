export const MODES = ["race", "class"] as const;
export type Mode = (typeof MODES)[number];

export const RANKINGS = ["fastest", "fewest", "fewest-untimed"] as const;
export type Ranking = (typeof RANKINGS)[number];

export const LEVELS = ["easy", "medium", "hard"] as const;
/** How well a computer rival plays. */
export type Level = (typeof LEVELS)[number];

export interface Settings {
  countdownSeconds: number;
  timeLimitSeconds: number | null;
  rivalsSee: "scores" | "guesses";
  ranking: Ranking;
  /** Rounds in a match. */
  rounds: number;
  /** Each player gets the secret under a private shuffle. */
  scramble: boolean;
  /** A guess must fit all of the player's clues. */
  hardMode: boolean;
  /** When false, only a host who is not playing is told ranks and points. */
  showRankings: boolean;
  /** Typed names are ignored. */
  generatedNames: boolean;
  /** Rude names are refused. */
  nameFilter: boolean;
}

export const MAX_PLAYERS: Record<Mode, number> = { race: 8, class: 2000 };
export const MAX_ROUNDS = 50;
export const MAX_TIME_LIMIT_SECONDS = 86_400;

export function defaultSettings(mode: Mode): Settings {
  return {
    countdownSeconds: 3,
    timeLimitSeconds: null,
    rivalsSee: "scores",
    ranking: mode === "race" ? "fastest" : "fewest",
    rounds: 3,
    scramble: false,
    hardMode: false,
    showRankings: true,
    generatedNames: false,
    nameFilter: mode === "class",
  };
}

const RANKING_RULES: Record<Ranking, string> = {
  fastest: "Fastest to crack it wins.",
  fewest: "Fewest guesses wins; time breaks a tie.",
  "fewest-untimed": "Fewest guesses wins; speed does not count.",
};

export function describeRanking(ranking: Ranking): string {
  return RANKING_RULES[ranking];
}
