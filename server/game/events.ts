/**
 * The stored format. Events record outcomes (the drawn secret, the score, the ranks), so a later change of
 * rules cannot rewrite a stored game. The schemas stand apart from the protocol's for the same reason.
 */
import { z } from "zod";

/** Raise it, with a migration in the journals, for any change that an older release could misread. */
export const FORMAT = 1;

const id = z.int();
const maxGuesses = z.int().nullable();

const rules = z.discriminatedUnion("kind", [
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

const settings = z.object({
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

const score = z.union([
  z.object({ exact: z.int(), misplaced: z.int() }),
  z.object({ exact: z.int() }),
  z.object({ hint: z.enum(["high", "low", "correct"]) }),
]);

function event<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), at: z.number(), ...shape });
}

export const eventSchema = z.discriminatedUnion("type", [
  event("created", {
    code: z.string(),
    mode: z.enum(["race", "class"]),
    salt: z.string(),
    rules,
    settings,
    /** Null in a race, where a seat hosts. */
    classTokens: z.object({ hostHash: z.string(), projectorHash: z.string() }).nullable(),
  }),
  event("configured", { rules, settings, clearsBoards: z.boolean() }),
  event("secretsPrepared", { secrets: z.array(z.string()) }),
  event("locked", { locked: z.boolean(), idle: z.boolean() }),
  event("joined", {
    id,
    name: z.string(),
    tokenHash: z.string(),
    computer: z.enum(["easy", "medium", "hard"]).nullable(),
    /** A latecomer's secret for the running round. */
    secret: z.string().nullable(),
  }),
  event("renamed", { id, name: z.string() }),
  event("departed", { ids: z.array(id), how: z.enum(["left", "removed"]) }),
  event("hostChanged", { id: id.nullable() }),
  event("seatCodeIssued", { id, codeHash: z.string(), expiresAt: z.number() }),
  event("seatMoved", { id, tokenHash: z.string() }),
  event("readied", { id }),
  event("roundStarted", {
    secret: z.string(),
    source: z.enum(["random", "typed", "prepared"]),
    codemaker: id.nullable(),
    entrants: z.array(z.object({ id, secret: z.string() })),
    newMatch: z.boolean(),
    playAt: z.number(),
  }),
  event("playBegan", {}),
  event("guessed", { id, guess: z.string(), score, status: z.enum(["playing", "solved", "out"]) }),
  event("hinted", { id, row: z.int() }),
  event("gaveUp", { id }),
  event("paused", {}),
  event("resumed", {}),
  event("extended", { ms: z.number(), requestId: z.string().nullable() }),
  event("roundEnded", {
    reason: z.enum(["won", "all-done", "time-up", "host"]),
    placings: z.array(z.object({ id, rank: z.int(), points: z.int(), timeMs: z.number() })),
    matchOver: z.boolean(),
  }),
  event("matchEnded", {}),
  event("debriefed", { debrief: z.object({ playerId: id.nullable(), step: z.int() }).nullable() }),
]);

export type RoomEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends RoomEvent["type"]> = Extract<RoomEvent, { type: Type }>;
