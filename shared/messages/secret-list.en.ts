/** What was read from a list of secrets, or why it was refused. A refusal's key is the API's `reason`. */
export default {
  "list.ambiguous_comma":
    "Line {line}, {text}: The comma could mark thousands or a new column. Leave it out, or put quotes around the secret.",
  "list.bad_first_line": "Line {line}, {text}: {cause} If it is a title, start it with #.",
  "list.bad_line": "Line {line}, {text}: {cause}",
  "list.too_many": "A list holds at most {most} secrets.",
  "list.round_numbers": 'That is a column of round numbers. Add a column headed "Secret".',
  "list.read": "Read {count, plural, one {# secret} other {# secrets}}.",
  "list.skipped_line": "line {line} ({text})",
  "list.read_and_skipped":
    "Read {count, plural, one {# secret} other {# secrets}}. Skipped {lines} as a title.",
  "list.empty": "The list is empty. Put one secret on each line.",
  "list.no_secrets": "No line holds a secret for this game. Line {line}, {text}: {cause}",
  "list.too_large": "That is too large for a list of secrets: the limit is {kilobytes} kB.",
  "list.which_column":
    'It is not clear which column holds the secrets. Choose it, or head it "Secret", with one secret on each line.',
  "list.lost_zero":
    "Line {line}, {text}: The code is too short. Spreadsheets drop a zero at the start. If this one had it, write {spaced}, with spaces.",
} as const;
