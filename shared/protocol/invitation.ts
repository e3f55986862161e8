import type { FullRules } from "../games/rules.ts";
import type { Mode } from "./settings.ts";

/** What the join screen needs: far less than a view of a large room, and given by a locked room too. */
export interface Invitation {
  code: string;
  mode: Mode;
  title: string | null;
  rules: FullRules;
  players: number;
  locked: boolean;
  /** Whether only a student's card gets a seat. */
  needsCard: boolean;
  generatedNames: boolean;
  hostName: string | null;
  suggestedName: string;
  /** At own pace: how many codes there are, and until when. */
  ownPace: { rounds: number; closesAt: string | null; closed: boolean } | null;
}
