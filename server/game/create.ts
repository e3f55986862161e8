import { PRESETS } from "../../shared/games/rules.ts";
import type { CreatedRoom, CreateRoom } from "../../shared/protocol/commands.ts";
import { drawRoomCode } from "../../shared/protocol/room-code.ts";
import { defaultSettings } from "../../shared/protocol/settings.ts";
import type { Random } from "../../shared/random.ts";
import { join } from "./commands/join.ts";
import { answer, type Decision } from "./decision.ts";
import { replay } from "./evolve.ts";
import { parseSetUp } from "./set-up.ts";
import type { RoomEvent } from "./stored/events.ts";
import { drawToken, hashToken, projectorToken } from "./tokens.ts";

/** The first events of a new room's journal. */
export function createRoom(request: CreateRoom, now: number, random: Random): Decision<CreatedRoom> {
  const { mode, name } = request;
  const setUp = parseSetUp(
    { mode, rules: PRESETS.letters, settings: defaultSettings(mode), secrets: [] },
    request,
    now,
  );
  if (!setUp.ok) return setUp;
  const { rules, settings, secrets } = setUp.value;

  const code = drawRoomCode(random);
  const token = drawToken(random);
  const classTokens =
    mode === "class" ? { hostHash: hashToken(token), projectorHash: hashToken(projectorToken(token)) } : null;
  const created: RoomEvent = {
    type: "created",
    at: now,
    code,
    mode,
    salt: drawToken(random),
    rules,
    settings,
    classTokens,
  };
  const prepared: RoomEvent[] = secrets.length > 0 ? [{ type: "secretsPrepared", at: now, secrets }] : [];
  if (mode === "class") return answer({ code, token }, created, ...prepared);

  const sightings = { seenAt: () => now, since: now };
  const seat = join({ state: replay([created]), now, date: now, random, sightings }, { name });
  if (!seat.ok) return seat;
  const { playerId } = seat.fields;
  const hosting: RoomEvent = { type: "hostChanged", at: now, id: playerId };
  return answer({ code, token: seat.fields.token, playerId }, created, ...seat.events, hosting, ...prepared);
}
