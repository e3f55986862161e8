import { accept, type Parsed, type Refusal, refuse } from "../result.ts";

export const MAX_TYPED_LENGTH = 200;

/** What every parser does first: bound the input, and fold case, width and invisible characters away. */
export function tidyTyped(input: string): Parsed<string> {
  if (input.length > MAX_TYPED_LENGTH) return badGuess(`That is over ${MAX_TYPED_LENGTH} characters long.`);
  return accept(
    input
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .toLowerCase()
      .trim(),
  );
}

export function badGuess(message: string): Refusal {
  return refuse("invalid_guess", message);
}
