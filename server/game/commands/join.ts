import type { Fields, Join, Payload, TakenSeat } from "../../../shared/protocol/commands.ts";
import { MAX_PLAYERS } from "../../../shared/protocol/settings.ts";
import { accept, type Parsed, refuse } from "../../../shared/result.ts";
import { credentialsFor, identify, ROOM_LOCKED, seatWith } from "../actor.ts";
import { answer, type Decision, type Moment } from "../decision.ts";
import { formatOf } from "../formats/index.ts";
import { freeName, isRude, nameKey, parseName, tidyName } from "../names.ts";
import { attemptSecret } from "../puzzles.ts";
import { isSeated, playedBefore, type RoomState, type Seat, seated } from "../state.ts";
import { deriveToken, hashSeatCode, hashToken, tokenFor } from "../tokens.ts";

/** Counts those who left too, since they stay in the report. */
export const MAX_SEATS_EVER = 5000;
export const MAX_COMPUTERS = 30;
/** A shorter request id is likely to be a stranger's too. */
const PRIVATE_ID_LENGTH = 16;

export function join(moment: Moment, request: Join): Decision<TakenSeat> {
  const { state } = moment;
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
  const formerIds = formerSeats(state, name.value, request.formerTokens).map(({ id }) => id);
  return takeSeat(moment, token, {
    name: name.value,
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
    name: freeName(state, random),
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

function chooseName({ state, random }: Moment, typed = ""): Parsed<string> {
  const { generatedNames, nameFilter } = state.settings;
  if (generatedNames || tidyName(typed) === "") return accept(freeName(state, random));
  const name = parseName(state, typed);
  return name.ok && nameFilter && isRude(name.value) ? refuse("invalid_name", "name.rude") : name;
}

function takeSeat(
  { state, now, random }: Moment,
  token: string,
  { formerIds, ...seat }: Pick<Seat, "name" | "computer" | "asked"> & { formerIds: number[] },
): Decision<TakenSeat> {
  const most = MAX_PLAYERS[state.mode];
  if (state.seatedCount >= most) return refuse("room_full", "room.full", { most });
  if (state.seats.length >= MAX_SEATS_EVER)
    return refuse("room_full", "room.seats_used_up", { most: MAX_SEATS_EVER });
  const id = state.seats.length + 1;
  const round = formatOf(state).roundForLatecomer(state);
  const attempt =
    round && !playedBefore(round, formerIds)
      ? { round: round.number, secret: attemptSecret(round.puzzle, round.settings, random) }
      : null;
  return answer(
    { playerId: id, name: seat.name, token },
    { type: "joined", at: now, id, ...seat, tokenHash: hashToken(token), formerIds, attempt },
  );
}

function reclaimSeat({ state, now }: Moment, codeHash: string, token: string): Decision<TakenSeat> {
  const seat = state.seats.find((each) => each.seatCode?.hash === codeHash && now < each.seatCode.expiresAt);
  if (!seat) return refuse("bad_token", "seat.bad_code");
  return answer(
    { playerId: seat.id, name: seat.name, token },
    { type: "seatMoved", at: now, id: seat.id, tokenHash: hashToken(token) },
  );
}
