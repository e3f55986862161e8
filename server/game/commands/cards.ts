/** Seats in a room that has a class list. A seat's token follows from its cards, so it is the same on any device. */
import type { TakenSeat } from "../../../shared/protocol/commands.ts";
import { refuse } from "../../../shared/result.ts";
import { answer, type Decision, type Moment, record } from "../decision.ts";
import { evolve } from "../evolve.ts";
import { roundAt } from "../formats/index.ts";
import { attemptOf, isSeated, type RoomState, type Seat, seated } from "../state.ts";
import type { RoomEvent } from "../stored/events.ts";
import { classTokensFor, deriveToken, hashToken } from "../tokens.ts";
import { lateAttempt, takeSeat } from "./join.ts";

/** What a room is told of its class list. No two of these names are the same. */
export interface Register {
  students: ReadonlyMap<number, { name: string; card: string }>;
  hostToken: string;
}

/** Students who join together give up the seats that they had apart. `ids` are in order. */
export function joinWithCards(moment: Moment, register: Register, ids: number[]): Decision<TakenSeat> {
  const { state, now: at } = moment;
  const theirs = state.seats.filter(({ students }) => students.some((id) => ids.includes(id)));
  if (theirs.some(({ membership }) => membership === "removed")) return refuse("removed", "seat.removed");
  const hasAll = ({ students }: Seat): boolean => ids.every((id) => students.includes(id));
  const held = theirs.filter(isSeated);
  const shared = held.find(hasAll);
  if (shared) return answer(seatFor(state, register, shared));
  if (held.some((seat) => isMidBoard(state, seat))) return refuse("wrong_phase", "card.mid_board");

  const last = theirs.at(-1);
  if (last && held.length === 0 && hasAll(last) && last.students.length === ids.length)
    return retake(moment, register, last);
  const left: RoomEvent[] =
    held.length > 0
      ? [{ type: "departed", at, ids: held.map(({ id }) => id), how: "left", struck: false }]
      : [];
  const { name, token } = seatFor(state, register, { id: state.seats.length + 1, students: ids });
  const seat = takeSeat({ ...moment, state: left.reduce(evolve, state) }, token, {
    name,
    students: ids,
    computer: null,
    asked: null,
    formerIds: theirs.map(({ id }) => id),
  });
  // The new seat comes first, or a round that these students alone held open would end.
  return seat.ok ? answer(seat.fields, ...seat.events, ...left) : seat;
}

/** Brings the room into line with its class list, after a new name, card or private link, or a student has gone. */
export function followRegister({ state, now: at }: Moment, register: Register): Decision {
  const events: RoomEvent[] = [];
  const classTokens = classTokensFor(register.hostToken);
  if (classTokens.hostHash !== state.classTokens?.hostHash)
    events.push({ type: "hostRekeyed", at, classTokens });
  for (const seat of seated(state).filter(({ students }) => students.length > 0)) {
    const { id } = seat;
    const { name, token } = seatFor(state, register, seat);
    if (name === "") {
      events.push({ type: "departed", at, ids: [id], how: "removed", struck: true });
      continue;
    }
    if (name !== seat.name) events.push({ type: "renamed", at, id, name });
    if (hashToken(token) !== seat.tokenHash)
      events.push({ type: "seatMoved", at, id, tokenHash: hashToken(token) });
  }
  return record(...events);
}

function retake(moment: Moment, register: Register, left: Seat): Decision<TakenSeat> {
  const { state, now: at } = moment;
  const { id } = left;
  const seat = seatFor(state, register, left);
  const attempt = lateAttempt(moment, id, left.formerIds);
  const renamed: RoomEvent[] = seat.name === left.name ? [] : [{ type: "renamed", at, id, name: seat.name }];
  return answer(seat, ...renamed, { type: "seatRetaken", at, id, tokenHash: hashToken(seat.token), attempt });
}

function seatFor({ salt }: RoomState, register: Register, seat: Pick<Seat, "id" | "students">): TakenSeat {
  const students = seat.students.flatMap((id) => register.students.get(id) ?? []);
  return {
    playerId: seat.id,
    name: students.map(({ name }) => name).join(" & "),
    token: deriveToken(salt, `cards:${seat.id}:${students.map(({ card }) => card).join()}`),
  };
}

function isMidBoard(state: RoomState, { id }: Seat): boolean {
  const round = roundAt(state, id);
  const attempt = attemptOf(round, id);
  return !round?.result && attempt?.status === "playing" && attempt.rows.length > 0;
}
