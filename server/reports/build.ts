import { brokenClues } from "../../shared/games/clues.ts";
import { gameFor } from "../../shared/games/game.ts";
import type { Outcome, Report, ReportBoard } from "../../shared/protocol/report.ts";
import type { Context } from "../context.ts";
import { type Actor, isInsider } from "../game/actor.ts";
import { elapsedMs, timeTaken } from "../game/clock.ts";
import type { Moment } from "../game/decision.ts";
import { isCounted } from "../game/evolve-result.ts";
import { isOpen } from "../game/formats/own-pace.ts";
import { type Attempt, attemptOf, type RoomState, type Round } from "../game/state.ts";
import { ownRows } from "../game/views/player.ts";
import { hasFinishedAlone, roundName } from "../game/views/result.ts";

export async function buildReport(
  { state, now, date }: Moment,
  actor: Actor,
  { thinker, retentionMs }: Context,
): Promise<Report> {
  const rounds = state.rounds.filter((round) => isReported(state, actor, round));
  const possible = await thinker.countPossible(
    rounds.map((round) => ({
      rules: round.puzzle.rules,
      boards: state.seats.map(({ id }) => ownRows(attemptOf(round, id))),
    })),
  );
  const { closesAt } = state.settings;
  const keptFrom = isOpen(state) ? (closesAt === null ? date : Date.parse(closesAt)) : state.activeAt;
  return {
    code: state.code,
    mode: state.mode,
    createdAt: new Date(state.createdAt).toISOString(),
    expiresAt: new Date(keptFrom + retentionMs).toISOString(),
    players: state.seats.map(({ id, name, computer, membership }) => ({
      id,
      name,
      computer,
      standing: membership,
    })),
    rounds: rounds.map((round, place) => {
      const counted = round.result && new Set(round.result.order.map(({ id }) => id));
      return {
        ...roundName(round),
        rules: round.puzzle.rules,
        settings: round.settings,
        secret: round.puzzle.secret,
        startedAt: new Date(round.playAt).toISOString(),
        durationMs: elapsedMs(round, now),
        endReason: round.result?.reason ?? null,
        winners: round.result?.final ? [...round.result.final.winners] : null,
        boards: state.seats.map(({ id }) => {
          const attempt = attemptOf(round, id);
          const counts = counted?.has(id) ?? (attempt !== undefined && isCounted(state, attempt));
          return reportBoard(round, id, counts, possible[place]?.[id - 1] ?? []);
        }),
      };
    }),
  };
}

/** A host who plays reads only the rounds that they are through with. */
function isReported(state: RoomState, actor: Actor, round: Round): boolean {
  if (round.result) return true;
  return round.settings.pace === "own" && (isInsider(state, actor) || hasFinishedAlone(round, actor.seatId));
}

function reportBoard(round: Round, playerId: number, counted: boolean, possible: number[]): ReportBoard {
  const attempt = attemptOf(round, playerId);
  const rows = ownRows(attempt);
  const contradicts = brokenClues(gameFor(round.puzzle.rules), rows);
  const standings = round.result?.final?.standings ?? round.result?.standings;
  return {
    playerId,
    outcome: attempt
      ? OUTCOMES[attempt.status]
      : round.puzzle.codemaker === playerId
        ? "codemaker"
        : "absent",
    counted,
    matchRank: standings?.bySeat[playerId - 1]?.rank ?? null,
    secret: attempt && attempt.status !== "absent" ? attempt.secret : null,
    rows: rows.map((row, place) => ({
      ...row,
      possible: possible[place] ?? null,
      contradicts: contradicts[place] ?? null,
    })),
    timeMs: attempt?.status === "solved" ? timeTaken(attempt) : null,
    rank: attempt?.placing?.rank ?? null,
    points: attempt?.placing?.points ?? 0,
    hints: attempt?.hintedRows.length ?? 0,
  };
}

const OUTCOMES: Record<Attempt["status"], Outcome> = {
  playing: "unfinished",
  "timed-out": "unfinished",
  solved: "solved",
  out: "out",
  "gave-up": "gave-up",
  absent: "absent",
};
