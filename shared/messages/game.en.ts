/** The words for rules, pegs and scores, which the browser, the terminal and the reports all use. */
export default {
  "color.name":
    "{symbol, select, r {red} b {blue} g {green} w {white} y {yellow} o {orange} p {purple} k {black} other {{symbol}}}",
  "color.letters": "RBGWYOPK",

  "game.code":
    "{length} {noun, select, color {colors} digit {digits} letter {letters} other {symbols}} from {symbols}, {repeats, select, yes {repeats allowed} other {no repeats}}{feedback, select, exact {, only exact pegs are told} other {}}",
  "game.number": "A whole number from {min, number} to {max, number}",
  "game.ranking":
    "{ranking, select, fastest {Fastest to crack it wins.} fewest {Fewest guesses wins; time breaks a tie.} other {Fewest guesses wins; speed does not count.}}",

  "score.full": "{exact} exact, {misplaced} out of place",
  "score.exact":
    "{exact, plural, one {# {noun, select, color {color} digit {digit} letter {letter} other {symbol}} is} other {# {noun, select, color {colors} digit {digits} letter {letters} other {symbols}} are}} exactly right",
  "score.hint": "{hint, select, high {too high} low {too low} other {correct}}",
} as const;
