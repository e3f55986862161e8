import { isInsider } from "../../server/game/actor.ts";
import { seated } from "../../server/game/state.ts";
import { playerView } from "../../server/game/views/player.ts";
import { viewWithoutPlayers } from "../../server/game/views/view.ts";

/** A view built plainly, with none of the server's sharing, to hold the server's against. */
export function viewFor(state, actor, now) {
  const insider = isInsider(state, actor);
  return {
    ...viewWithoutPlayers(state, actor, now),
    players: seated(state).map((seat) => playerView(state, seat, insider)),
  };
}
