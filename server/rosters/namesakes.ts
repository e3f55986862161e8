import type { Student } from "../../shared/protocol/roster.ts";
import { nameKey } from "../game/names.ts";

/** A class's list of students is replaced whenever one of them changes. */
const known = new WeakMap<readonly Student[], ReadonlyMap<number, Student>>();

/** A class's students by id, under the names that everyone is shown: the second Sam is "Sam 2". */
export function toldApart(students: readonly Student[]): ReadonlyMap<number, Student> {
  const called = known.get(students) ?? numbered(students);
  known.set(students, called);
  return called;
}

function numbered(students: readonly Student[]): Map<number, Student> {
  const lastNumber = new Map<string, number>();
  const entries = students.map(({ id, name, card }) => {
    const key = nameKey(name);
    let number = lastNumber.get(key) ?? 1;
    let free = name;
    while (lastNumber.has(nameKey(free))) free = `${name} ${++number}`;
    lastNumber.set(nameKey(free), 1).set(key, number);
    return [id, { id, name: free, card }] as const;
  });
  return new Map(entries);
}
