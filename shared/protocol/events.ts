import type { Row } from "../games/score.ts";
import type { Problem } from "../result.ts";
import type { Changes } from "./changes.ts";
import type { CommandAnswer, CommandName, Payload } from "./commands.ts";
import type { View } from "./view.ts";

export type ClientEvents = {
  [Name in CommandName]: (payload: Payload<Name>, ack: (answer: CommandAnswer<Name>) => void) => void;
};

/** What only one seat may know, and so cannot ride in a broadcast. */
export interface OwnBoard {
  round: number;
  rows: Row[];
  secret?: string;
}

export interface ServerEvents {
  "room:view": (view: View) => void;
  "room:changes": (changes: Changes) => void;
  /** The seats with nobody connected. */
  "room:presence": (presence: { away: number[] }) => void;
  /** Why the server is about to close this connection for good. */
  "room:closed": (problem: Problem) => void;
  "seat:board": (own: OwnBoard) => void;
  /** Names the build of the web app. A page from another build reloads. */
  "server:release": (release: string) => void;
}
