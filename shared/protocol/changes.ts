/**
 * `room:changes` holds exactly one change for each journal position, so a client whose view falls in the
 * middle of a batch can skip by counting. Rows are nearly all of the traffic, so a row is one number.
 */
import { gameFor } from "../games/game.ts";
import { type FullRules, rowLimit } from "../games/rules.ts";
import { PACKED_SCORES, packScore, type Score, unpackScore } from "../games/score.ts";
import type { PlayerView, RoomFacts, SeenRow, Status, View } from "./view.ts";

export type RowChange = number | [packed: number, guess: string, atMs?: number];
export type PackedPlacing = [id: number, rank: number, points: number, timeMs: number];

export interface Patch {
  room?: RoomFacts;
  /** Players who arrived or changed. */
  players?: PlayerView[];
  gone?: number[];
  /** Every board is cleared, and everyone takes this status. */
  clear?: { status: Status; newMatch: boolean };
  ending?: { secret?: string; placings: PackedPlacing[] };
}

export type Change = RowChange | Patch;

export interface Changes {
  from: number;
  seq: number;
  /** Private to a release: read it through `applyChanges`. */
  list: Change[];
}

export function packRow(playerId: number, score: Score): number {
  return playerId * PACKED_SCORES + packScore(score);
}

export function statusAfter(rules: FullRules, rows: number, lastScore: Score): "playing" | "solved" | "out" {
  if (gameFor(rules).isSolved(lastScore)) return "solved";
  return rows >= rowLimit(rules) ? "out" : "playing";
}

/** The view after the changes, or null if some were missed and a whole view is needed. `view` is left as it was. */
export function applyChanges(view: View, changes: Changes): View | null {
  if (changes.seq <= view.seq) return view;
  if (changes.from > view.seq) return null;
  const next = { ...view, seq: changes.seq };
  const players = new Map(view.players.map((player) => [player.id, player]));
  for (const change of changes.list.slice(view.seq - changes.from)) {
    if (typeof change === "number" || Array.isArray(change)) addRow(next.rules, players, change);
    else applyPatch(next, players, change);
  }
  return { ...next, players: [...players.values()] };
}

type Players = Map<number, PlayerView>;

function addRow(rules: FullRules, players: Players, change: RowChange): void {
  const [packed, guess, atMs] = typeof change === "number" ? [change] : change;
  const player = players.get(Math.floor(packed / PACKED_SCORES));
  if (!player) return;
  const row: SeenRow = { score: unpackScore(packed % PACKED_SCORES) };
  if (guess !== undefined) row.guess = guess;
  if (atMs !== undefined) row.atMs = atMs;
  const rows = [...player.rows, row];
  players.set(player.id, { ...player, rows, status: statusAfter(rules, rows.length, row.score) });
}

function applyPatch(view: View, players: Players, patch: Patch): void {
  Object.assign(view, patch.room);
  for (const player of patch.players ?? []) players.set(player.id, player);
  for (const id of patch.gone ?? []) players.delete(id);
  if (patch.clear) clearBoards(view, players, patch.clear);
  if (patch.ending?.secret !== undefined) view.secret = patch.ending.secret;
  for (const [id, rank, points, timeMs] of patch.ending?.placings ?? []) {
    const player = players.get(id);
    if (!player) continue;
    players.set(id, { ...player, points: (player.points ?? 0) + points, placing: { rank, points, timeMs } });
  }
}

function clearBoards(view: View, players: Players, { status, newMatch }: NonNullable<Patch["clear"]>): void {
  delete view.secret;
  if (view.you) view.you = { id: view.you.id, rows: [] };
  for (const { placing: _placing, hints: _hints, ...player } of players.values()) {
    if (newMatch && player.points !== undefined) player.points = 0;
    players.set(player.id, { ...player, status, rows: [] });
  }
}
