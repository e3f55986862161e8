/** The review of a game, for a reader of twelve. */
export default {
  "coach.not_loaded": "The coach could not be loaded. Check the connection and try again.",
  "coach.graded_optimal": "Graded against perfect play.",
  "coach.graded_heuristic":
    "Some rows had too many choices to find perfect play, so they are graded against a strong rule of thumb.",
  "coach.graded_sample": "This board is so large that some rows are graded from a sample of the codes.",
  "coach.ruled_this_out":
    "Row {row} had already ruled this {kind, select, number {number} other {code}} out{verdict, select, probe {, but it was a smart way to learn more} other {}}.",
  "coach.ruled_out":
    "Row {row} had already ruled {guess} out{verdict, select, probe {, but it was a smart way to learn more} other {}}.",
  "coach.before":
    "Before this guess, {before, plural, one {# {kind, select, number {number} other {code}}} other {# {kind, select, number {numbers} other {codes}}}} could be the secret.",
  "coach.left": "It left {after, number}.",
  "coach.skill_and_luck": "Your guess: skill <b>{skill}</b>, luck <b>{luck}</b>.",
  "coach.skill": "Your guess: skill <b>{skill}</b>.",
  "coach.best_guess": "The best guess here: {pegs}",
  "coach.contradiction":
    "If {guess} were the secret, row {row} ({clue}) would have been told <b>{expected}</b>. But it was told <b>{told}</b>.",
  "coach.share_result":
    "Pegrace: {cracked, select, yes {cracked in {guesses}} other {not cracked}}{hints, plural, =0 {} one {, # hint} other {, # hints}}{ranked, select, no {, unranked} other {}}",
  "coach.share_grades": "Skill {skill} · Luck {luck}",
  "coach.none_better": "No guess was better here.",
  "coach.pairing": "Which peg earned which pin:",
  "coach.best": "Best",
  "coach.good": "Good",
  "coach.weak": "Weak",
  "coach.smart_test": "Smart test",
  "coach.slip": "Slip",
  "coach.picked_it": "You picked the right one.",
  "coach.ruled_none_out": "It ruled none of them out.",

  "review.still_possible": "{kind, select, number {numbers} other {codes}} still possible",
  "review.began_with": "You began with {start, number}. Open a row to see what it told you.",
  "review.show_me": "Show\u00a0me",
  "review.your_game": "Your game",
  "review.try_again": "Try again",
  "review.skill": "Skill",
  "review.skill_help": "How good your questions were, out of 100",
  "review.luck": "Luck",
  "review.luck_help": "How kind the answers were; 50 is usual",
  "review.share": "Share",
  "review.gives_nothing_away": "It gives nothing away.",
  "review.reading": "The coach is reading your game…",
  "review.your_result": "Your result",
  "review.share_your_result": "Share your result",
  "review.cracked_it": "Cracked it",
} as const;
