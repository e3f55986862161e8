import { findRoomCode } from "../../../shared/protocol/room-code.ts";
import { Failure } from "../failure.ts";

export interface RoomAddress {
  /** The server, with its sub-path, ending in a slash. */
  baseUrl: string;
  code: string;
}

const EXAMPLE = "such as http://192.168.1.20:3000/BCDFGH";

export function parseRoomLink(typed: string): RoomAddress {
  if (!/^\s*https?:\/\//i.test(typed) || !URL.canParse(typed)) {
    throw new Failure(`Give the room's whole link, from http:// or https:// to its code, ${EXAMPLE}.`);
  }
  const { origin, pathname } = new URL(typed);
  const folders = pathname.split("/").filter(Boolean);
  const code = findRoomCode(folders.pop() ?? "");
  if (!code) throw new Failure(`A room's link ends in a code of six consonants, ${EXAMPLE}.`);
  return { baseUrl: `${[origin, ...folders].join("/")}/`, code };
}
