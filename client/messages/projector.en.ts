/** The words of the big screen. */
export default {
  "debrief.solver_game": "The solver's game",
  "debrief.player_game": "<bdi>{name}</bdi>'s game",
  "debrief.still_possible":
    "<b>{left, number}</b> {left, plural, one {{kind, select, number {number} other {code}}} other {{kind, select, number {numbers} other {codes}}}} still possible",
  "debrief.working_it_out": "Working it out…",
  "debrief.first_guess": "What would you guess first?",

  "projector.sound_on": "Sound on",
  "projector.sound_off": "Sound off",
  "projector.locked": "Locked · <b>{address}</b>",
  "projector.join_at": "Join at <b>{address}</b>",
  "projector.full_screen": "Full screen",
  "projector.wrong_link": "Not a projector's link",
  "projector.wrong_link_help": "Open the projector from the teacher's console.",
  "projector.join_the_game": "Join the game",

  "stage.players_here": "{players, plural, one {# player} other {# players}} here",
  "stage.guesses": "{guesses, plural, one {# guess} other {# guesses}}",
  "stage.guesses_needed": "Guesses needed <muted>{guesses, number} made so far</muted>",
  "stage.players": "Players",
  "stage.paused": "Paused",
  "stage.leaders": "Fewest guesses so far",
  "stage.nobody_has_cracked": "Nobody has cracked it yet.",
  "stage.waiting_for_players": "Waiting for players…",
  "stage.not_yet": "Not yet",
} as const;
