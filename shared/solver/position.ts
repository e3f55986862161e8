import type { Row } from "../games/score.ts";
import { type Board, type Clue, type Code, type Codes, parseClue } from "./board.ts";
import { hasCode, keepFitting, split } from "./split.ts";
import { distinctGuesses, fullSymmetry, type Symmetry, symmetryAfter } from "./symmetry.ts";

/** What a player can know at one point of a game. */
export interface Position {
  board: Board;
  /** The secrets that fit every clue. */
  secrets: Codes;
  symmetry: Symmetry;
}

export function startOf(board: Board): Position {
  return { board, secrets: board.all, symmetry: fullSymmetry(board) };
}

/** The same position, when the clue rules nothing out. */
export function advance(position: Position, clue: Clue): Position {
  const { board } = position;
  const secrets = keepFitting(board, position.secrets, clue);
  if (secrets === position.secrets) return position;
  return { board, secrets, symmetry: symmetryAfter(board, position.symmetry, clue.guess) };
}

export function positionAfter(board: Board, rows: readonly Row[]): Position {
  return distinctClues(board, rows).reduce(advance, startOf(board));
}

/** Each clue once, with the row (from 1) that first gave it. */
export function distinctClues(board: Board, rows: readonly Row[]): (Clue & { row: number })[] {
  const clues = rows.map((row, place) => ({ ...parseClue(board, row), row: place + 1 }));
  return clues.filter(
    (clue) => clue === clues.find(({ guess, score }) => guess === clue.guess && score === clue.score),
  );
}

/** Every position that a guess can lead to, short of cracking the code. */
export function outcomesOf({ board, secrets, symmetry }: Position, guess: Code): Position[] {
  const after = symmetryAfter(board, symmetry, guess);
  return split(board, secrets, guess).map((part) => ({ board, secrets: part, symmetry: after }));
}

/** The guesses worth rating, whether or not they could be the secret. */
export function guessesAt({ board, secrets, symmetry }: Position): Codes {
  return distinctGuesses(board, secrets, symmetry);
}

/** Up to here, rating every secret as a guess is cheaper than finding out which are alike. */
const FEW_SECRETS = 32;

/** The guesses worth rating that could be the secret. */
export function candidatesAt(position: Position): Codes {
  const { secrets } = position;
  if (secrets.length <= FEW_SECRETS) return secrets;
  const guesses = guessesAt(position);
  const [shorter, longer] = guesses.length < secrets.length ? [guesses, secrets] : [secrets, guesses];
  return shorter.filter((code) => hasCode(longer, code));
}
