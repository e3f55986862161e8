import type { Fields, Join, Payload, TakenSeat } from "../../../shared/protocol/commands.ts";
import { type Level, MAX_PLAYERS } from "../../../shared/protocol/settings.ts";
import { isBetweenRounds } from "../../../shared/protocol/view.ts";
import { accept, type Parsed, refuse } from "../../../shared/result.ts";
import { formatNumber } from "../../../shared/words.ts";
import { credentialsFor, identify, seatWith } from "../actor.ts";
import { answer, type Decision, type Moment } from "../decision.ts";
import { freeName, isRude, parseName, tidyName } from "../names.ts";
import { entrantSecret } from "../start.ts";
import { currentRound, seated } from "../state.ts";
import { hashSeatCode, hashToken, tokenFor } from "../tokens.ts";

/** Counts those who left too, since they stay in the report. */
export const MAX_SEATS_EVER = 5000;
export const MAX_COMPUTERS = 30;

export function join(moment: Moment, { name, requestId, seatCode }: Join): Decision<TakenSeat> {
  const { state } = moment;
  const token = tokenFor(moment, "seat", requestId);
  const credentials = credentialsFor(token);
  const earlier = seatWith(state, credentials);
  if (earlier) {
    const actor = identify(state, credentials);
    return actor.ok ? answer({ playerId: earlier.id, name: earlier.name, token }) : actor;
  }
  if (seatCode !== undefined) return reclaimSeat(moment, seatCode, token);
  if (state.locked) return refuse("room_locked", "This room is locked. Ask the host to unlock it.");
  const chosen = chooseName(moment, name);
  return chosen.ok ? takeSeat(moment, chosen.value, token, null) : chosen;
}

export function addComputer(
  moment: Moment,
  { level, requestId }: Payload<"computer:add">,
): Decision<Fields<"computer:add">> {
  const { state, random } = moment;
  // This token only recognises a resend. It is never handed out.
  const token = tokenFor(moment, "computer", requestId);
  const earlier = seatWith(state, { hash: hashToken(token) });
  if (earlier) return answer({ playerId: earlier.id, name: earlier.name });
  if (seated(state).filter((seat) => seat.computer).length >= MAX_COMPUTERS) {
    return refuse("room_full", `A room holds at most ${MAX_COMPUTERS} computer rivals.`);
  }
  const seat = takeSeat(moment, freeName(state, random), token, level);
  return seat.ok ? answer({ playerId: seat.fields.playerId, name: seat.fields.name }, ...seat.events) : seat;
}

function chooseName({ state, random }: Moment, typed = ""): Parsed<string> {
  const { generatedNames, nameFilter } = state.settings;
  if (generatedNames || tidyName(typed) === "") return accept(freeName(state, random));
  const name = parseName(state, typed);
  if (name.ok && nameFilter && isRude(name.value)) {
    return refuse("invalid_name", "That name is not allowed here. Pick another; the host can rename you.");
  }
  return name;
}

function takeSeat(
  { state, now, random }: Moment,
  name: string,
  token: string,
  computer: Level | null,
): Decision<TakenSeat> {
  const most = MAX_PLAYERS[state.mode];
  if (seated(state).length >= most)
    return refuse("room_full", `This room is full: it holds ${formatNumber(most)} players.`);
  if (state.seats.length >= MAX_SEATS_EVER) {
    return refuse(
      "room_full",
      `${formatNumber(MAX_SEATS_EVER)} players have passed through this room. Start a new one.`,
    );
  }
  const id = state.seats.length + 1;
  const running = state.mode === "class" && !isBetweenRounds(state.phase) ? currentRound(state) : undefined;
  const secret = running ? entrantSecret(running, random) : null;
  return answer(
    { playerId: id, name, token },
    { type: "joined", at: now, id, name, tokenHash: hashToken(token), computer, secret },
  );
}

function reclaimSeat({ state, now }: Moment, seatCode: string, token: string): Decision<TakenSeat> {
  const hash = hashSeatCode(state, seatCode);
  const seat = state.seats.find((each) => each.seatCode?.hash === hash && now < each.seatCode.expiresAt);
  if (!seat)
    return refuse("bad_token", "That seat code is wrong, used or too old. Ask the host for a new one.");
  return answer(
    { playerId: seat.id, name: seat.name, token },
    { type: "seatMoved", at: now, id: seat.id, tokenHash: hashToken(token) },
  );
}
