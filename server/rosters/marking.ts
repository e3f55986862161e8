/** What a class list keeps of a room. */
import { isDeepStrictEqual } from "node:util";
import { isCounted } from "../game/evolve-result.ts";
import { type Attempt, attemptsOf, isSeated, type RoomState, type Round, seatOf } from "../game/state.ts";
import { hasFinishedAlone } from "../game/views/result.ts";
import type { Findings, Played } from "../thinking/boards.ts";
import type { Grade } from "../thinking/tasks.ts";
import type { KeptLesson, MarkedBoard, RosterEvent, Summary } from "./roster.ts";

export function summaryOf({ title, rules, settings, phase, phaseAt, rounds, match }: RoomState): Summary {
  const stage = rounds.length === 0 ? "waiting" : match.over && phase !== "lobby" ? "over" : "playing";
  return { title, rules, settings, stage, playedAt: phaseAt };
}

/** The boards that have ended, and that the lesson does not have yet. */
export function unmarked(state: RoomState, { boards }: KeptLesson): Played {
  const marked = new Set(boards.map(({ round, seat }) => `${round} ${seat}`));
  return state.rounds.map((round) => [
    round,
    attemptsOf(round).filter(
      (attempt) => !marked.has(`${round.number} ${attempt.id}`) && earnsMark(state, round, attempt),
    ),
  ]);
}

/** The event that brings a lesson up to this state of its room, unless it is there or further already. */
export function marked(
  state: RoomState,
  lesson: KeptLesson,
  grades: Findings<Grade>,
  at: number,
): RosterEvent[] {
  if (lesson.seq >= state.seq) return [];
  const boards = unmarked(state, lesson).flatMap(([round, attempts]) =>
    attempts.map((attempt) => boardOf(state, round, attempt, grades.of(attempt)?.skill ?? null)),
  );
  const summary = summaryOf(state);
  const isSame = isDeepStrictEqual(summary, lesson.summary);
  return [{ type: "marked", at, room: state.code, seq: state.seq, boards, ...(!isSame && { summary }) }];
}

/** A board with no rows counts only for someone who stayed: a student who moved to a partner's seat left one behind. */
function earnsMark(state: RoomState, round: Round, attempt: Attempt): boolean {
  const seat = seatOf(state, attempt.id);
  const isOver = round.result !== null || hasFinishedAlone(round, attempt.id);
  const tookPart = attempt.rows.length > 0 || attempt.status !== "playing" || isSeated(seat);
  return isOver && tookPart && isCounted(state, attempt) && (seat?.students.length ?? 0) > 0;
}

function boardOf(state: RoomState, round: Round, attempt: Attempt, skill: number | null): MarkedBoard {
  const { id, secret, rows, given, hintedRows } = attempt;
  return {
    round: round.number,
    seat: id,
    students: [...(seatOf(state, id)?.students ?? [])],
    rules: round.puzzle.rules,
    secret,
    guesses: rows.map(({ guess }) => guess),
    ...(given && { given: given.map(({ guess }) => guess) }),
    skill,
    hints: hintedRows.length,
  };
}
