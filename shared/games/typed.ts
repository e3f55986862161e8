import { accept, type Parsed, type Reason, type ReasonParams, type Refusal, refuse } from "../result.ts";

export const MAX_TYPED_LENGTH = 200;

/** What every parser does first: bound the input, and fold case, width and invisible characters away. */
export function tidyTyped(input: string): Parsed<string> {
  if (input.length > MAX_TYPED_LENGTH) return badGuess("guess.too_long", { most: MAX_TYPED_LENGTH });
  return accept(
    input
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .toLowerCase()
      .trim(),
  );
}

export function badGuess<Key extends Reason>(reason: Key, ...params: ReasonParams<Key>): Refusal {
  return refuse("invalid_guess", reason, ...params);
}
