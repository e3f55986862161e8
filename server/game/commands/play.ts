/** What a player does in a round. */
import { brokenClue } from "../../../shared/games/clues.ts";
import { gameFor } from "../../../shared/games/game.ts";
import { statusAfter } from "../../../shared/protocol/changes.ts";
import type { GuessAnswer, Payload } from "../../../shared/protocol/commands.ts";
import { isBetweenRounds } from "../../../shared/protocol/view.ts";
import { type Answer, type Refusal, refuse } from "../../../shared/result.ts";
import {
  answer,
  type Decision,
  type Moment,
  NOTHING_TO_DO,
  notPlaying,
  record,
  unlessPlaying,
  wrongRound,
} from "../decision.ts";
import {
  type Board,
  boardOf,
  currentRound,
  isPaused,
  isPractice,
  type RoomState,
  type Round,
  seatOf,
} from "../state.ts";

const DONE_MESSAGES = {
  solved: "You have already cracked this one.",
  out: "You have used all of your guesses.",
  "gave-up": "You gave up on this round.",
};

export function guess(
  { state, now }: Moment,
  id: number,
  payload: Payload<"round:guess">,
): Decision<GuessAnswer> {
  const earlier = earlierAnswer(state, id, payload);
  if (earlier) return answer(earlier);
  const turn = turnOf(state, id, payload.round);
  if (!turn.ok) return turn;
  if (isPaused(state))
    return refuse("paused", "The host has paused the round. Send your guess when it resumes.");

  const { round, board } = turn;
  const game = gameFor(round.rules);
  const parsed = game.parse(payload.guess);
  if (!parsed.ok) return parsed;
  const row = board.rows.length + 1;
  if ((payload.row ?? row) !== row) return wrongRow(payload.row ?? row, row);
  const broken = round.settings.hardMode ? brokenClue(game, board.rows, parsed.value) : null;
  if (broken !== null) {
    return refuse(
      "invalid_guess",
      `Hard mode: row ${broken} shows that this cannot be the secret. Try another.`,
    );
  }

  const score = game.score(board.secret, parsed.value);
  const status = statusAfter(round.rules, row, score);
  return answer(
    { round: round.number, row, score, solved: status === "solved", seq: state.seq + 1 },
    { type: "guessed", at: now, id, guess: parsed.value, score, status },
  );
}

export function giveUp({ state, now }: Moment, id: number, payload: Payload<"round:give-up">): Decision {
  if (boardOf(namedRound(state, payload.round), id)?.status === "gave-up") return NOTHING_TO_DO;
  const turn = turnOf(state, id, payload.round);
  return turn.ok ? record({ type: "gaveUp", at: now, id }) : turn;
}

/** Marks that a hint was taken. The hint itself needs no secret, so the client works it out. */
export function takeHint({ state, now }: Moment, id: number, payload: Payload<"round:hint">): Decision {
  const board = boardOf(namedRound(state, payload.round), id);
  const next = (board?.rows.length ?? 0) + 1;
  const row = payload.row ?? next;
  if (board?.hintedRows.includes(row)) return NOTHING_TO_DO;
  const turn = turnOf(state, id, payload.round);
  if (!turn.ok) return turn;
  if (!isPractice(state)) return refuse("not_allowed", "Hints are for practising alone.");
  return row === next ? record({ type: "hinted", at: now, id, row }) : wrongRow(row, next);
}

export function ready({ state, now }: Moment, id: number, payload: Payload<"round:ready">): Decision {
  if (state.mode === "class") return refuse("not_allowed", "In a class, the host starts each round.");
  const next = state.rounds.length + 1;
  const round = payload.round ?? next;
  if (round < next) return NOTHING_TO_DO;
  if (round > next) return wrongRound(state, round - 1);
  if (!isBetweenRounds(state.phase))
    return refuse("wrong_phase", "A round is under way. Get ready when it ends.");
  return seatOf(state, id)?.ready ? NOTHING_TO_DO : record({ type: "readied", at: now, id });
}

/** A resend gets the first answer, however much has happened since. */
function earlierAnswer(state: RoomState, id: number, payload: Payload<"round:guess">): GuessAnswer | null {
  const round = namedRound(state, payload.round);
  const { row } = payload;
  const played = row === undefined ? undefined : boardOf(round, id)?.rows[row - 1];
  if (!round || !played || row === undefined) return null;
  const game = gameFor(round.rules);
  const parsed = game.parse(payload.guess);
  if (!parsed.ok || parsed.value !== played.guess) return null;
  return {
    round: round.number,
    row,
    score: played.score,
    solved: game.isSolved(played.score),
    seq: played.seq,
  };
}

function namedRound(state: RoomState, named: number | undefined): Round | undefined {
  return state.rounds[(named ?? state.rounds.length) - 1];
}

function turnOf(
  state: RoomState,
  id: number,
  named: number | undefined,
): Answer<{ round: Round; board: Board }> {
  const round = currentRound(state);
  const refusal = unlessPlaying(state, named);
  if (refusal || !round) return refusal ?? notPlaying(state);
  if (round.codemaker === id) return refuse("not_allowed", "You set this secret, so you sit this round out.");
  const board = boardOf(round, id);
  if (!board) return refuse("wrong_phase", "This round began before you joined. You play from the next one.");
  return board.status === "playing"
    ? { ok: true, round, board }
    : refuse("no_guesses_left", DONE_MESSAGES[board.status]);
}

function wrongRow(named: number, next: number): Refusal {
  const cause = named < next ? `Row ${named} already holds another guess.` : `Row ${named} is too far ahead.`;
  return refuse("wrong_row", `${cause} Your next row is ${next}.`);
}
