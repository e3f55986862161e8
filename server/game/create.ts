import { PRESETS } from "../../shared/games/rules.ts";
import type { CreatedRoom, CreateRoom } from "../../shared/protocol/commands.ts";
import { drawRoomCode } from "../../shared/protocol/room-code.ts";
import { defaultSettings } from "../../shared/protocol/settings.ts";
import type { Random } from "../../shared/random.ts";
import { join } from "./commands/join.ts";
import { answer, type Decision, type Moment } from "./decision.ts";
import { replay } from "./evolve.ts";
import { parseSetUp } from "./set-up.ts";
import type { Opening, RoomEvent } from "./stored/events.ts";
import { classTokensFor, drawToken } from "./tokens.ts";

/** What the server has looked up for a new room: its first code, or its class list with the code and token to use. */
export interface Origin extends Pick<Moment, "words"> {
  opening?: Opening;
  lesson?: { roster: string; code: string; token: string };
}

/** The first events of a new room's journal. */
export function createRoom(
  request: CreateRoom,
  now: number,
  random: Random,
  { opening, lesson, words }: Origin = {},
): Decision<CreatedRoom> {
  const { mode, name } = request;
  const setUp = parseSetUp(
    { mode, title: null, rules: PRESETS.letters, settings: defaultSettings(mode), secrets: [] },
    request,
    now,
  );
  if (!setUp.ok) return setUp;
  const { rules, settings, secrets, title } = setUp.value;

  const { code = drawRoomCode(random), token = drawToken(random) } = lesson ?? {};
  const classTokens = mode === "class" ? classTokensFor(token) : null;
  const created: RoomEvent = {
    type: "created",
    at: now,
    code,
    mode,
    salt: drawToken(random),
    rules,
    settings,
    classTokens,
    ...(opening && { opening }),
    ...(lesson && { roster: lesson.roster }),
  };
  const prepared: RoomEvent[] = secrets.length > 0 ? [{ type: "secretsPrepared", at: now, secrets }] : [];
  if (title !== null) prepared.push({ type: "titled", at: now, title });
  if (mode === "class") return answer({ code, token }, created, ...prepared);

  const sightings = { seenAt: () => now, since: now };
  const seat = join({ state: replay([created]), now, date: now, random, sightings, words }, { name });
  if (!seat.ok) return seat;
  const { playerId } = seat.fields;
  const hosting: RoomEvent = { type: "hostChanged", at: now, id: playerId };
  return answer({ code, token: seat.fields.token, playerId }, created, ...seat.events, hosting, ...prepared);
}
