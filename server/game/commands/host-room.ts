/** How a host manages the room and its seats. */
import { isDeepStrictEqual } from "node:util";
import { sameRules } from "../../../shared/games/rules.ts";
import type { Fields, Payload } from "../../../shared/protocol/commands.ts";
import type { Settings } from "../../../shared/protocol/settings.ts";
import { isBetweenRounds } from "../../../shared/protocol/view.ts";
import { type Refusal, refuse } from "../../../shared/result.ts";
import { answer, type Decision, NOTHING_TO_DO, type Request, record } from "../decision.ts";
import type { RoomEvent } from "../events.ts";
import { parseName } from "../names.ts";
import { parseSetUp } from "../set-up.ts";
import { isSeated, seatOf } from "../state.ts";
import { deriveToken, hashSeatCode, projectorToken, tokenFor } from "../tokens.ts";

export const SEAT_CODE_MS = 10 * 60 * 1000;

export function configure({ state, now }: Request, { round, ...asked }: Payload<"room:configure">): Decision {
  // A late resend would put a secret that has been played back on the list.
  if (round !== undefined && round !== state.rounds.length + 1)
    return refuse(
      "wrong_round",
      "A round has started since. Check the set-up, and send it again if need be.",
    );
  const setUp = parseSetUp({ ...state, secrets: [...state.prepared] }, asked);
  if (!setUp.ok) return setUp;
  const { rules, settings, secrets } = setUp.value;
  const newGame = !sameRules(rules, state.rules);
  if (!isBetweenRounds(state.phase) && (newGame || changesPlay(state.settings, settings))) {
    return refuse("wrong_phase", "The game and its rules can change only between rounds.");
  }
  const events: RoomEvent[] = [];
  if (newGame || !isDeepStrictEqual(settings, state.settings)) {
    events.push({ type: "configured", at: now, rules, settings, clearsBoards: newGame });
  }
  if (!isDeepStrictEqual(secrets, state.prepared)) events.push({ type: "secretsPrepared", at: now, secrets });
  return record(...events);
}

export function lock({ state, now }: Request, { locked }: Payload<"room:lock">): Decision {
  return state.locked === locked ? NOTHING_TO_DO : record({ type: "locked", at: now, locked, idle: false });
}

export function openProjector({ state, credentials }: Request): Decision<Fields<"room:projector">> {
  if (state.mode !== "class" || !credentials) return refuse("not_allowed", "Only a class has a projector.");
  return answer({ token: projectorToken(credentials.token) });
}

export function rename({ state, now }: Request, { playerId, name }: Payload<"player:rename">): Decision {
  const seat = seatOf(state, playerId);
  if (!isSeated(seat)) return noSuchPlayer(playerId);
  const parsed = parseName(state, name, playerId);
  if (!parsed.ok) return parsed;
  return parsed.value === seat.name
    ? NOTHING_TO_DO
    : record({ type: "renamed", at: now, id: playerId, name: parsed.value });
}

export function remove({ state, now, actor }: Request, { playerIds }: Payload<"player:remove">): Decision {
  const unknown = playerIds.find((id) => !seatOf(state, id));
  if (unknown !== undefined) return noSuchPlayer(unknown);
  if (playerIds.some((id) => id === actor.seatId))
    return refuse("not_allowed", "To go yourself, leave the room.");
  const ids = [...new Set(playerIds)].filter((id) => isSeated(seatOf(state, id)));
  return ids.length === 0 ? NOTHING_TO_DO : record({ type: "departed", at: now, ids, how: "removed" });
}

export function reseat(
  request: Request,
  { playerId, requestId }: Payload<"player:reseat">,
): Decision<Fields<"player:reseat">> {
  const { state, now } = request;
  // A host who plays could otherwise take a rival's seat and read their rows.
  if (state.mode === "race") return refuse("not_allowed", "Seats can be moved only in a class.");
  const seat = seatOf(state, playerId);
  if (!isSeated(seat) || seat.computer) return noSuchPlayer(playerId);
  // The seat's token is part of the code, so a code that was used cannot be issued again.
  const drawn = deriveToken(tokenFor(request, "reseat", requestId), seat.tokenHash);
  const seatCode = String(Buffer.from(drawn, "base64url").readUIntBE(0, 6) % 1e8).padStart(8, "0");
  const codeHash = hashSeatCode(state, seatCode);
  if (seat.seatCode?.hash === codeHash)
    return answer({ seatCode, validMs: Math.max(0, seat.seatCode.expiresAt - now) });
  return answer(
    { seatCode, validMs: SEAT_CODE_MS },
    { type: "seatCodeIssued", at: now, id: playerId, codeHash, expiresAt: now + SEAT_CODE_MS },
  );
}

/** Whether more differs than the settings that are safe to change in the middle of a round. */
function changesPlay(before: Settings, after: Settings): boolean {
  const { showRankings, generatedNames, nameFilter } = after;
  return !isDeepStrictEqual({ ...before, showRankings, generatedNames, nameFilter }, after);
}

function noSuchPlayer(id: number): Refusal {
  return refuse("invalid_request", `There is no player ${id} in this room.`);
}
