/** What a room is told of its class list. */
import type { Register } from "../game/commands/cards.ts";
import { deriveToken } from "../game/tokens.ts";
import { toldApart } from "./namesakes.ts";
import type { Class } from "./shelf.ts";

/** A new private link gives every room a new token. */
export function hostTokenOf({ roster, teacher }: Class, room: string): string {
  return deriveToken(roster.salt, `host:${room}:${teacher.tokenHash}`);
}

export function registerOf(found: Class, room: string): Register {
  return { students: toldApart(found.roster.students), hostToken: hostTokenOf(found, room) };
}

export function isSameRegister(one: Register, other: Register): boolean {
  return one.students === other.students && one.hostToken === other.hostToken;
}
