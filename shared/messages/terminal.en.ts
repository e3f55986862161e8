/** What the terminal refuses by itself. */
export default {
  "menu.empty": "That is empty. Type a number from 1 to {most}.",
  "menu.unknown_item": "{typed} is not on the menu. Type a number from 1 to {most}.",

  "solve.no_secret": "Give a secret to crack, or --all.",
  "solve.secret_and_all": "Give a secret or --all, not both.",
  "solve.needs_all": "--strategy and --opener go with --all.",
  "solve.no_strategy": "Choose a --strategy: {choices}.",

  "terminal.unknown_command": "There is no command {typed}. Type /help for a list.",
  "terminal.not_sent": "Not sent. {cause}",
  "terminal.nobody_awaited": "Nobody is keeping you waiting.",
  "terminal.no_round": "No round is under way.",
} as const;
