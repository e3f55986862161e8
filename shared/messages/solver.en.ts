/** Why the solver will not play a strategy on a board. */
export default {
  "solver.halving_needs_numbers": "Halving is for number games. For a code, try knuth or most-parts.",
  "solver.too_many_secrets":
    "This board is too large for the optimal strategy: it has {secrets, number} secrets, and the limit is {most, number}. Try most-parts, entropy or knuth.",
  "solver.range_too_wide": "Counting up through this range takes too many guesses to add up. Try halving.",
  "solver.search_too_long":
    "This board is too large for the optimal strategy: it found no proof within {steps, number} steps. Try most-parts, entropy or knuth.",
} as const;
