/** Format 1, which must never change. Later formats build on its parts. */
import { z } from "zod";

export const id = z.int();
const maxGuesses = z.int().nullable();

export const rules = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("code"),
    symbols: z.string(),
    length: z.int(),
    repeats: z.boolean(),
    feedback: z.enum(["full", "exact"]),
    maxGuesses,
  }),
  z.object({ kind: z.literal("number"), min: z.int(), max: z.int(), maxGuesses }),
]);

export const settings = z.object({
  countdownSeconds: z.number(),
  timeLimitSeconds: z.number().nullable(),
  rivalsSee: z.enum(["scores", "guesses"]),
  ranking: z.enum(["fastest", "fewest", "fewest-untimed"]),
  rounds: z.int(),
  scramble: z.boolean(),
  hardMode: z.boolean(),
  showRankings: z.boolean(),
  generatedNames: z.boolean(),
  nameFilter: z.boolean(),
});

export const score = z.union([
  z.object({ exact: z.int(), misplaced: z.int() }),
  z.object({ exact: z.int() }),
  z.object({ hint: z.enum(["high", "low", "correct"]) }),
]);

export const source = z.enum(["random", "typed", "prepared"]);
export const endReason = z.enum(["won", "all-done", "time-up", "host"]);
export const placings = z.array(z.object({ id, rank: z.int(), points: z.int(), timeMs: z.number() }));

export function event<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), at: z.number(), ...shape });
}

/** The events that format 2 has as they are. Those of the clock are about the latest round. */
export const UNCHANGED = [
  event("secretsPrepared", { secrets: z.array(z.string()) }),
  event("locked", { locked: z.boolean(), idle: z.boolean() }),
  event("renamed", { id, name: z.string() }),
  event("hostChanged", { id: id.nullable() }),
  event("seatCodeIssued", { id, codeHash: z.string(), expiresAt: z.number() }),
  event("seatMoved", { id, tokenHash: z.string() }),
  event("playBegan", {}),
  event("paused", {}),
  event("resumed", {}),
  event("extended", { ms: z.number(), requestId: z.string().nullable() }),
] as const;

export const format1Schema = z.discriminatedUnion("type", [
  ...UNCHANGED,
  event("created", {
    code: z.string(),
    mode: z.enum(["race", "class"]),
    salt: z.string(),
    rules,
    settings,
    classTokens: z.object({ hostHash: z.string(), projectorHash: z.string() }).nullable(),
  }),
  event("configured", { rules, settings, clearsBoards: z.boolean() }),
  event("joined", {
    id,
    name: z.string(),
    tokenHash: z.string(),
    computer: z.enum(["easy", "medium", "hard"]).nullable(),
    secret: z.string().nullable(),
  }),
  event("departed", { ids: z.array(id), how: z.enum(["left", "removed"]) }),
  event("readied", { id }),
  event("roundStarted", {
    secret: z.string(),
    source,
    codemaker: id.nullable(),
    entrants: z.array(z.object({ id, secret: z.string() })),
    newMatch: z.boolean(),
    playAt: z.number(),
  }),
  event("guessed", { id, guess: z.string(), score, status: z.enum(["playing", "solved", "out"]) }),
  event("hinted", { id, row: z.int() }),
  event("gaveUp", { id }),
  event("roundEnded", { reason: endReason, placings, matchOver: z.boolean() }),
  event("matchEnded", {}),
  event("debriefed", { debrief: z.object({ playerId: id.nullable(), step: z.int() }).nullable() }),
]);

export type Format1Event = z.infer<typeof format1Schema>;
