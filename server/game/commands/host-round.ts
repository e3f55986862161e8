/** How a host runs a round and the match. */
import { gameFor, parseSecret } from "../../../shared/games/game.ts";
import type { Fields, Payload } from "../../../shared/protocol/commands.ts";
import { MAX_TIME_LIMIT_SECONDS } from "../../../shared/protocol/settings.ts";
import { isBetweenRounds } from "../../../shared/protocol/view.ts";
import { refuse } from "../../../shared/result.ts";
import {
  answer,
  type Decision,
  NOTHING_TO_DO,
  notPlaying,
  type Request,
  record,
  unlessPlaying,
  wrongRound,
} from "../decision.ts";
import { roundEnded } from "../standings.ts";
import { roundStarted } from "../start.ts";
import { boardOf, currentRound, isPaused, type Round } from "../state.ts";

export function startRound(
  request: Request,
  payload: Payload<"round:start">,
): Decision<Fields<"round:start">> {
  const { state } = request;
  const next = state.rounds.length + 1;
  const round = payload.round ?? next;
  const started = state.rounds[round - 1];
  if (started) {
    const isResend = payload.secret === undefined || typedThat(request, started, payload.secret);
    return isResend ? answer({ round }) : refuse("wrong_round", `Round ${round} has already started.`);
  }
  if (!isBetweenRounds(state.phase)) return refuse("wrong_phase", "A round is under way. End it first.");
  if (round > next) return wrongRound(state, round - 1);

  const typed = payload.secret === undefined ? undefined : parseSecret(gameFor(state.rules), payload.secret);
  if (typed && !typed.ok) return typed;
  const event = roundStarted(request, typed?.value);
  if (state.mode === "race" && event.entrants.length === 0) {
    return refuse("wrong_phase", "Whoever sets the secret sits the round out, so wait for another player.");
  }
  return answer({ round }, event);
}

export function endRound({ state, now }: Request, payload: Payload<"round:end">): Decision {
  const named = payload.round ?? state.rounds.length;
  const round = state.rounds[named - 1];
  if (!round) return payload.round === undefined ? notPlaying(state) : wrongRound(state, named);
  return round.endReason ? NOTHING_TO_DO : record(roundEnded(state, round, "host", now));
}

export function endMatch({ state, now }: Request, payload: Payload<"match:end">): Decision {
  const latest = state.rounds.at(-1);
  if (!latest) return refuse("wrong_phase", "The match has not started.");
  const named = payload.round ?? latest.number;
  if (named > latest.number) return wrongRound(state, named);
  if (named < latest.number || state.match.over) return NOTHING_TO_DO;
  if (latest.endReason) return record({ type: "matchEnded", at: now });
  return record({ ...roundEnded(state, latest, "host", now), matchOver: true });
}

export function setPaused({ state, now }: Request, paused: boolean, named: number | undefined): Decision {
  const refusal = unlessPlaying(state, named);
  if (refusal) return refusal;
  if (isPaused(state) === paused) return NOTHING_TO_DO;
  return record({ type: paused ? "paused" : "resumed", at: now });
}

export function extendRound(
  { state, now }: Request,
  { seconds, round, requestId }: Payload<"round:extend">,
): Decision {
  const named = state.rounds[(round ?? state.rounds.length) - 1];
  if (requestId !== undefined && named?.extensionIds.includes(requestId)) return NOTHING_TO_DO;
  const refusal = unlessPlaying(state, round);
  if (refusal) return refusal;
  if (!named?.limitMs) return refuse("wrong_phase", "This round has no time limit to add to.");
  if (named.limitMs / 1000 + seconds > MAX_TIME_LIMIT_SECONDS) {
    return refuse("invalid_request", "A round can last 24 hours at most.");
  }
  return record({ type: "extended", at: now, ms: seconds * 1000, requestId: requestId ?? null });
}

export function debrief(
  { state, now }: Request,
  { playerId = null, step, round }: Payload<"round:debrief">,
): Decision {
  if (round !== undefined && round !== state.rounds.length) return wrongRound(state, round);
  if (state.phase !== "results") return refuse("wrong_phase", "A debrief comes after a round.");
  if (playerId !== null && !boardOf(currentRound(state), playerId)) {
    return refuse("invalid_request", `Player ${playerId} was not in this round.`);
  }
  return record({ type: "debriefed", at: now, debrief: step === null ? null : { playerId, step } });
}

/** Compares secrets only for the host who typed this one: for anyone else the answer would be a free guess. */
function typedThat({ actor }: Request, round: Round, secret: string | number): boolean {
  if (round.source !== "typed" || round.codemaker !== actor.seatId) return false;
  const parsed = gameFor(round.rules).parse(secret);
  return parsed.ok && parsed.value === round.secret;
}
