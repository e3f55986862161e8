import type { Row } from "../games/score.ts";
import type { Problem } from "../result.ts";
import type { Changes } from "./changes.ts";
import type { CommandAnswer, CommandName, Payload } from "./commands.ts";
import type { View } from "./view.ts";

export type ClientEvents = {
  [Name in CommandName]: (payload: Payload<Name>, ack: (answer: CommandAnswer<Name>) => void) => void;
};

/** A seat's own pegs, for a program that names no `scope`. `room:changes` carries them too. */
export interface OwnBoard {
  round: number;
  rows: Row[];
  secret?: string;
}

export interface ServerEvents {
  "room:view": (view: View) => void;
  "room:changes": (changes: Changes) => void;
  /** The seats with nobody connected, and for how long each has been away. */
  "room:presence": (presence: { away: number[]; awayMs: number[] }) => void;
  /** Why the server is about to close this connection for good. */
  "room:closed": (problem: Problem) => void;
  "seat:board": (own: OwnBoard) => void;
  /** Names the build of the web app. A page from another build reloads. */
  "server:release": (release: string) => void;
}
