import { brokenClues } from "../../shared/games/clues.ts";
import { gameFor } from "../../shared/games/game.ts";
import type { Row } from "../../shared/games/score.ts";
import type { Report, ReportBoard } from "../../shared/protocol/report.ts";
import type { Context } from "../context.ts";
import { boardOf, type RoomState, type Round, timeTaken } from "../game/state.ts";

/** Finished rounds only, since a host who plays may read it. */
export async function buildReport(state: RoomState, { thinker, retentionMs }: Context): Promise<Report> {
  const finished = state.rounds.flatMap(({ endReason, ...round }) =>
    endReason ? [{ ...round, endReason }] : [],
  );
  const possible = await thinker.countPossible(
    finished.map((round) => ({ rules: round.rules, boards: state.seats.map(({ id }) => rowsOf(round, id)) })),
  );
  return {
    code: state.code,
    mode: state.mode,
    createdAt: new Date(state.createdAt).toISOString(),
    expiresAt: new Date(state.activeAt + retentionMs).toISOString(),
    players: state.seats.map(({ id, name, computer, standing }) => ({ id, name, computer, standing })),
    rounds: finished.map((round, place) => ({
      round: round.number,
      match: round.match,
      rules: round.rules,
      settings: round.settings,
      secret: round.secret,
      startedAt: new Date(round.playAt).toISOString(),
      durationMs: round.bankedMs,
      endReason: round.endReason,
      boards: state.seats.map(({ id }) => reportBoard(round, id, possible[place]?.[id - 1] ?? [])),
    })),
  };
}

function reportBoard(round: Round, playerId: number, possible: number[]): ReportBoard {
  const board = boardOf(round, playerId);
  const rows = rowsOf(round, playerId);
  const contradicts = brokenClues(gameFor(round.rules), rows);
  const status = board?.status ?? (round.codemaker === playerId ? "codemaker" : "absent");
  return {
    playerId,
    outcome: status === "playing" ? "unfinished" : status,
    secret: board?.secret ?? null,
    rows: rows.map((row, place) => ({
      ...row,
      possible: possible[place] ?? null,
      contradicts: contradicts[place] ?? null,
    })),
    timeMs: board?.status === "solved" ? timeTaken(board) : null,
    rank: board?.placing?.rank ?? null,
    points: board?.placing?.points ?? 0,
    hints: board?.hintedRows.length ?? 0,
  };
}

function rowsOf(round: Round, playerId: number): Row[] {
  return boardOf(round, playerId)?.rows.map(({ guess, score }) => ({ guess, score })) ?? [];
}
