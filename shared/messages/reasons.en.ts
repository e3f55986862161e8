/** The reasons for a step, for a reader of ten. A step is one to four of these sentences in a row. */
const PINS = "{pins, plural, one {# pin} other {# pins}}";

export default {
  "why.peg_in_slot": "{symbol} in slot {slot}",

  "why.no_repeats": "The code has {pegs}, and nothing repeats. So no other slot is {symbols}.",
  "why.no_pins": "Row {row} earned no pins.",
  "why.all_in": "Row {row} earned all {pins} pins, so the code is made of just those pegs.",
  "why.nothing_exact": "Row {row} has nothing exact.",
  "why.exact_forced":
    "Row {row} has {exact} exact, and only its {exact, plural, one {peg in slot} other {pegs in slots}} {slots} can still be right.",
  "why.exact_found":
    "Row {row} has {exact} exact, and we know which: {pegs}. Its other pegs are not in the right slots.",
  "why.pins_found": `Row {row} has ${PINS}, and the code''s {pegs} already {pins, plural, one {earns it} other {earn them}}.`,
  "why.wrong_so_absent":
    "Row {row} has nothing out of place, and we know that its {symbols} cannot be exact.",
  "why.here_or_nowhere":
    "Row {row} has nothing out of place. So each of its pegs is right where it is, or not in the code at all. Cross them out in the other slots.",
  "why.pins_forced": `Row {row} has ${PINS}, and only its {symbols} can earn {pins, plural, one {it} other {them}}.`,
  "why.only_home": "Only {count, plural, one {slot} other {slots}} {slots} can still be {symbol}.",

  "why.change_gained":
    "Rows {one} and {other} differ only in {count, plural, one {slot} other {slots}} {slots}, and row {row} has {count} more exact.",
  "why.change_idle": "Rows {one} and {other} differ only in slot {slot}, and have the same number exact.",
  "why.pins_add_up":
    "Rows {one} and {other} have no peg in common, and earned {pins} pins between them. That is the whole code.",
  "why.exact_fill_all":
    "Rows {one} and {other} differ in every slot, and have {exact} exact between them. So each slot is right in one of those two rows.",
  "why.exact_fill_some":
    "Rows {one} and {other} differ in every slot, and have {exact} exact between them. Only slots {slots} can still give those. So each of them is right in one of the two rows.",

  "why.suppose": "What if slot {slots} were {symbols}?",
  "why.suppose_not": "What if slot {slot} were not {symbols}?",
  "why.suppose_anywhere": "What if {symbols} were in the code?",
  "why.too_many":
    "Then row {row} would have {what, select, exact {{count, plural, =0 {a peg} other {more than #}} exact} pins {{count, plural, =0 {a pin} one {more than # pin} other {more than # pins}}} other {{count, plural, =0 {a peg} other {more than #}} out of place}}.",
  "why.too_few":
    "Then row {row} could not get {what, select, exact {its {count} exact} pins {its {count, plural, one {pin} other {# pins}}} other {its {count} out of place}}.",
  "why.exact_costs":
    "Then row {row} could not get its {exact} exact without {count, plural, =0 {a peg} other {more than #}} out of place.",
  "why.exact_starves": "Then row {row} could not get both its {exact} exact and its {count} out of place.",
  "why.chain": "Then row {one} would need {peg}, and with that, row {other} could not be true.",
  "why.clash":
    "{count, plural, =0 {Then the other slots could not be filled without a repeat.} one {Then row {rows} could not get its score.} =2 {Then rows {rows} could not both be true.} other {Then rows {rows} could not all be true.}}",

  "why.so_it_has": "So the code has {pegs}.",
  "why.so_it_has_no": "So the code has no {symbols}.",
  "why.so_cross_out": "So cross out {pegs}.",
  "why.so_slot_is": "So slot {slot} is {symbols}.",
  "why.that_leaves": "That leaves {pegs}.",
  "why.so_not": "So cross out {symbols} in {count, plural, one {slot} other {slots}} {slots}.",
} as const;
