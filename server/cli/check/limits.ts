/** Every limit of a check. docs/command-line.md states each of them. */
export const CHECK_LIMITS = {
  /** For one answer, unless `--timeout` says otherwise. The first gets twice as long, to start or compile. */
  answerSeconds: 5,
  /** Standard output that nobody has asked for, or that has no line ending. */
  unreadCharacters: 50_000,
  /** Standard error between two answers. */
  errorCharacters: 10_000_000,
  /** A scorer's board with more patterns of repeats than this is sampled. Five pegs have at most 115,975. */
  patterns: 120_000,
  sampledPatterns: 20_000,
  /** A solver's board with more secrets than this is sampled. */
  secrets: 10_000,
  sampledSecrets: 200,
} as const;
