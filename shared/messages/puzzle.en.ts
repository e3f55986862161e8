/** Why a game can have no deduction puzzle. The keys are the API's `reason`, and must last. */
export default {
  "puzzle.needs_codes": "Puzzles need a game of codes, not of numbers.",
  "puzzle.too_many_codes":
    "This board is too large for puzzles: it has {codes, number} codes, and the limit is {most, number}. Use fewer pegs or symbols.",
} as const;
