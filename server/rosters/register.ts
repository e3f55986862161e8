/** What a room is told of its class list. */
import type { Student } from "../../shared/protocol/roster.ts";
import type { Register } from "../game/commands/cards.ts";
import { nameKey } from "../game/names.ts";
import { deriveToken } from "../game/tokens.ts";
import type { Class } from "./shelf.ts";

/** A class's list of students is replaced whenever one of them changes. */
const called = new WeakMap<readonly Student[], Register["students"]>();

/** A new private link gives every room a new token. */
export function hostTokenOf({ roster, teacher }: Class, room: string): string {
  return deriveToken(roster.salt, `host:${room}:${teacher.tokenHash}`);
}

export function registerOf(found: Class, room: string): Register {
  const listed = found.roster.students;
  const students = called.get(listed) ?? toldApart(listed);
  called.set(listed, students);
  return { students, hostToken: hostTokenOf(found, room) };
}

export function isSameRegister(one: Register, other: Register): boolean {
  return one.students === other.students && one.hostToken === other.hostToken;
}

/** In a room, the second Sam is "Sam 2". */
function toldApart(students: readonly Student[]): Register["students"] {
  const lastNumber = new Map<string, number>();
  const entries = students.map(({ id, name, card }) => {
    const key = nameKey(name);
    let number = lastNumber.get(key) ?? 1;
    let free = name;
    while (lastNumber.has(nameKey(free))) free = `${name} ${++number}`;
    lastNumber.set(nameKey(free), 1).set(key, number);
    return [id, { name: free, card }] as const;
  });
  return new Map(entries);
}
