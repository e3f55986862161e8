import type { Fields, Join, Payload, TakenSeat } from "../../../shared/protocol/commands.ts";
import { MAX_PLAYERS } from "../../../shared/protocol/settings.ts";
import { accept, type Parsed, refuse } from "../../../shared/result.ts";
import { CARDS_ONLY, credentialsFor, identify, ROOM_LOCKED, seatWith } from "../actor.ts";
import { answer, type Decision, type Moment } from "../decision.ts";
import { formatOf } from "../formats/index.ts";
import { freeName, nameKey, parseName, tidyName } from "../names.ts";
import { entryFor } from "../puzzles.ts";
import { judgeName } from "../rude-names.ts";
import { attemptOf, isSeated, playedBefore, type RoomState, type Seat, seated } from "../state.ts";
import type { EventOf } from "../stored/events.ts";
import { deriveToken, hashSeatCode, hashToken, tokenFor } from "../tokens.ts";

/** Counts those who left too, since they stay in the report. */
export const MAX_SEATS_EVER = 5000;
export const MAX_COMPUTERS = 30;
/** A shorter request id is likely to be a stranger's too. */
const PRIVATE_ID_LENGTH = 16;

export function join(moment: Moment, request: Join): Decision<TakenSeat> {
  const { state } = moment;
  if (state.roster !== null) return CARDS_ONLY;
  if (request.cards) return refuse("bad_token", "room.no_cards");
  const key = nameKey(tidyName(request.name ?? ""));
  const token = joiningToken(moment, request, key);
  const credentials = credentialsFor(token);
  const earlier = seatWith(state, credentials);
  const codeHash = request.seatCode === undefined ? undefined : hashSeatCode(state.salt, request.seatCode);
  if (earlier) {
    if (codeHash && codeHash !== earlier.movedWith) return refuse("invalid_request", "request.id_used");
    const actor = identify(state, credentials);
    return actor.ok ? answer({ playerId: earlier.id, name: earlier.name, token }) : actor;
  }
  if (codeHash) return reclaimSeat(moment, codeHash, token);
  if (state.locked) return ROOM_LOCKED;
  const name = chooseName(moment, request.name);
  if (!name.ok) return name;
  const formerIds = formerSeats(state, name.value.wanted ?? name.value.name, request.formerTokens).map(
    ({ id }) => id,
  );
  return takeSeat(moment, token, {
    ...name.value,
    computer: null,
    asked: askedMark(token, key),
    formerIds,
  });
}

export function addComputer(
  moment: Moment,
  { level, requestId }: Payload<"computer:add">,
): Decision<Fields<"computer:add">> {
  const { state, random } = moment;
  // This token only recognises a resend. It is never handed out.
  const token = tokenFor(state.salt, "computer", requestId, random);
  const earlier = seatWith(state, { hash: hashToken(token) });
  if (earlier) return answer({ playerId: earlier.id, name: earlier.name });
  if (seated(state).filter((seat) => seat.computer).length >= MAX_COMPUTERS)
    return refuse("room_full", "room.full_of_computers", { most: MAX_COMPUTERS });
  const seat = takeSeat(moment, token, {
    name: freeName(moment),
    computer: level,
    asked: null,
    formerIds: [],
  });
  return seat.ok ? answer({ playerId: seat.fields.playerId, name: seat.fields.name }, ...seat.events) : seat;
}

/** A resend finds its seat by its request id. A stranger with the same id and another name gets a token of their own. */
function joiningToken({ state, random }: Moment, { requestId, seatCode }: Join, key: string): string {
  const token = tokenFor(state.salt, "seat", requestId, random);
  const holder = requestId === undefined ? undefined : seatWith(state, { hash: hashToken(token) });
  if (!holder || seatCode !== undefined) return token;
  const isPrivate = (requestId?.length ?? 0) >= PRIVATE_ID_LENGTH;
  const isSameName = key === holder.nameKey || askedMark(token, key) === holder.asked;
  const isNameUnknown = key === "" || holder.asked === null;
  return isSameName || (isPrivate && isNameUnknown)
    ? token
    : deriveToken(state.salt, `named-seat:${token}:${key}`);
}

/** It stands in for a name that may not be stored, as in a room of generated names. */
function askedMark(token: string, key: string): string {
  return deriveToken(token, key).slice(0, 12);
}

/** By name, or by the tokens that the same browser has held. Homework on a shared computer has seats side by side. */
function formerSeats(state: RoomState, name: string, tokens: string[] = []): Seat[] {
  const key = nameKey(name);
  const hashes = new Set(tokens.map(hashToken));
  return state.seats.filter((seat) => {
    const isSameBrowser = hashes.has(seat.tokenHash);
    return isSeated(seat)
      ? isSameBrowser && state.settings.pace === "together"
      : isSameBrowser || seat.nameKey === key;
  });
}

/** No list of words can be right, so a doubtful name plays under a generated one until the host decides. */
function chooseName(moment: Moment, typed = ""): Parsed<{ name: string; wanted?: string }> {
  const { state } = moment;
  const { generatedNames, nameFilter } = state.settings;
  if (generatedNames || tidyName(typed) === "") return accept({ name: freeName(moment) });
  const name = parseName(state, typed);
  if (!name.ok) return name;
  const verdict = nameFilter ? judgeName(name.value) : "fine";
  if (verdict === "rude") return refuse("invalid_name", "name.rude");
  return accept(verdict === "fine" ? { name: name.value } : { name: freeName(moment), wanted: name.value });
}

type Joined = EventOf<"joined">;

export function takeSeat(
  moment: Moment,
  token: string,
  seat: Omit<Joined, "type" | "at" | "id" | "tokenHash" | "attempt">,
): Decision<TakenSeat> {
  const { state, now } = moment;
  const most = MAX_PLAYERS[state.mode];
  if (state.seatedCount >= most) return refuse("room_full", "room.full", { most });
  if (state.seats.length >= MAX_SEATS_EVER)
    return refuse("room_full", "room.seats_used_up", { most: MAX_SEATS_EVER });
  const id = state.seats.length + 1;
  const attempt = lateAttempt(moment, id, seat.formerIds);
  return answer(
    { playerId: id, name: seat.name, token },
    { type: "joined", at: now, id, ...seat, tokenHash: hashToken(token), attempt },
  );
}

export function lateAttempt(
  { state, random }: Moment,
  id: number,
  formerIds: readonly number[],
): Joined["attempt"] {
  const round = formatOf(state).roundForLatecomer(state);
  if (!round || attemptOf(round, id) || playedBefore(round, formerIds)) return null;
  return { round: round.number, ...entryFor(round.puzzle, round.settings, random) };
}

function reclaimSeat({ state, now }: Moment, codeHash: string, token: string): Decision<TakenSeat> {
  const seat = state.seats.find((each) => each.seatCode?.hash === codeHash && now < each.seatCode.expiresAt);
  if (!seat) return refuse("bad_token", "seat.bad_code");
  return answer(
    { playerId: seat.id, name: seat.name, token },
    { type: "seatMoved", at: now, id: seat.id, tokenHash: hashToken(token) },
  );
}
