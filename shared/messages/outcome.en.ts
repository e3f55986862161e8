/** How a board ended, in the report's page and its CSV. */
export default {
  "outcome.name":
    "{outcome, select, solved {solved} unfinished {unfinished} out {out of guesses} gaveUp {gave up} codemaker {set the secret} other {not in this round}}",
} as const;
