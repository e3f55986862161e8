/** A view is built up field by field. Nothing here copies a part of the state whole, so nothing rides along. */
import { gameFor } from "../../shared/games/game.ts";
import type { Row } from "../../shared/games/score.ts";
import type { OwnBoard } from "../../shared/protocol/events.ts";
import type {
  BoardView,
  Invitation,
  PlayerView,
  RoomFacts,
  SeenRow,
  View,
} from "../../shared/protocol/view.ts";
import { type Actor, isInsider } from "./actor.ts";
import type { Moment } from "./decision.ts";
import { freeName } from "./names.ts";
import {
  type Board,
  boardOf,
  currentRound,
  elapsedMs,
  isPaused,
  type PlayedRow,
  type RoomState,
  type Round,
  type Seat,
  seated,
  seatOf,
} from "./state.ts";

/** Past this many seats, a phone gets others' pegs only when it asks, and patches instead of whole views. */
export const LARGE_ROOM = 60;

export function isLarge(state: RoomState): boolean {
  return state.mode === "class" && (currentRound(state)?.boards ?? state.seats).length > LARGE_ROOM;
}

export function viewFor(state: RoomState, actor: Actor, now: number): View {
  const insider = isInsider(state, actor);
  const round = currentRound(state);
  const board = actor.seatId === null ? undefined : boardOf(round, actor.seatId);
  const view: View = {
    code: state.code,
    seq: state.seq,
    mode: state.mode,
    role: actor.role,
    ...roomFacts(state, now),
    players: seated(state).map((seat) => playerView(state, seat, insider)),
  };
  if (actor.seatId !== null) view.you = { id: actor.seatId, rows: ownRows(board) };
  if (round && (insider || state.phase === "results")) view.secret = (board ?? round).secret;
  if (insider && state.mode === "class") view.preparedSecrets = [...state.prepared];
  return view;
}

export function roomFacts(state: RoomState, now: number): RoomFacts {
  const round = currentRound(state);
  return {
    rules: state.rules,
    settings: state.settings,
    phase: state.phase,
    paused: isPaused(state),
    locked: state.locked,
    round: state.rounds.length,
    match: { round: state.match.round, over: state.match.over },
    remainingMs: round ? remainingMs(state, round, now) : null,
    elapsedMs: round ? elapsedMs(round, now) : 0,
    hostId: state.hostId,
    prepared: state.prepared.length,
    endReason: round?.endReason ?? null,
    debrief: state.debrief,
  };
}

export function playerView(state: RoomState, seat: Seat, insider: boolean): PlayerView {
  const round = currentRound(state);
  const board = boardOf(round, seat.id);
  const revealed = state.phase === "results" && !isLarge(state);
  const player: PlayerView = {
    id: seat.id,
    name: seat.name,
    status: board?.status ?? (round?.codemaker === seat.id ? "codemaker" : "waiting"),
    rows: round && board ? board.rows.map((row) => seenRow(round, row, insider, revealed)) : [],
  };
  if (insider || state.settings.showRankings) {
    player.points = seat.points;
    if (board?.placing) player.placing = board.placing;
  }
  if (seat.ready) player.ready = true;
  if (seat.computer) player.computer = seat.computer;
  if (board?.hintedRows.length) player.hints = board.hintedRows.length;
  return player;
}

export function seenRow(
  round: Round,
  { guess, score, atMs }: PlayedRow,
  insider: boolean,
  revealed: boolean,
): SeenRow {
  if (insider) return { score, guess, atMs };
  const open = round.settings.rivalsSee === "guesses" && !gameFor(round.rules).isSolved(score);
  return revealed || open ? { score, guess } : { score };
}

export function boardView(state: RoomState, actor: Actor, playerId: number): BoardView {
  const round = currentRound(state);
  const board = boardOf(round, playerId);
  if (!round || !board) return { playerId, rows: [] };
  const insider = isInsider(state, actor);
  const over = state.phase === "results";
  const rows = board.rows.map((row) => seenRow(round, row, insider, over || actor.seatId === playerId));
  return insider || over ? { playerId, rows, secret: board.secret } : { playerId, rows };
}

export function ownBoard(state: RoomState, seatId: number): OwnBoard {
  const board = boardOf(currentRound(state), seatId);
  const own: OwnBoard = { round: state.rounds.length, rows: ownRows(board) };
  if (board && state.phase === "results") own.secret = board.secret;
  return own;
}

export function invitation({ state, random }: Moment): Invitation {
  const host = state.hostId === null || state.locked ? undefined : seatOf(state, state.hostId);
  return {
    code: state.code,
    mode: state.mode,
    rules: state.rules,
    players: seated(state).length,
    locked: state.locked,
    generatedNames: state.settings.generatedNames,
    hostName: host?.name ?? null,
    suggestedName: freeName(state, random),
  };
}

function ownRows(board: Board | undefined): Row[] {
  return board?.rows.map(({ guess, score }) => ({ guess, score })) ?? [];
}

function remainingMs({ phase }: RoomState, round: Round, now: number): number | null {
  if (phase === "countdown") return Math.max(0, round.playAt - now);
  return phase === "playing" && round.limitMs !== null
    ? Math.max(0, round.limitMs - elapsedMs(round, now))
    : null;
}
