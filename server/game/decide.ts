import type { CommandName, Fields, Payload } from "../../shared/protocol/commands.ts";
import { refuse } from "../../shared/result.ts";
import { type Credentials, identify, seatWith } from "./actor.ts";
import { configure, lock, openProjector, remove, rename, reseat } from "./commands/host-room.ts";
import { debrief, endMatch, endRound, extendRound, setPaused, startRound } from "./commands/host-round.ts";
import { addComputer } from "./commands/join.ts";
import { giveUp, guess, ready, takeHint } from "./commands/play.ts";
import { answer, type Decision, type Moment, NOTHING_TO_DO, type Request, record } from "./decision.ts";
import { boardView, viewFor } from "./views.ts";

type Handler<Given, Answered> = (request: Request, payload: Given) => Decision<Answered>;

function forHost<Given, Answered>(handle: Handler<Given, Answered>): Handler<Given, Answered> {
  return (request, payload) =>
    request.actor.role === "host"
      ? handle(request, payload)
      : refuse("not_allowed", "Only the host can do that.");
}

function forPlayer<Given, Answered>(
  handle: (moment: Moment, seatId: number, payload: Given) => Decision<Answered>,
): Handler<Given, Answered> {
  return (request, payload) => {
    const { seatId } = request.actor;
    return seatId === null
      ? refuse("not_allowed", "Only a player can do that.")
      : handle(request, seatId, payload);
  };
}

const HANDLERS: { [Name in CommandName]: Handler<Payload<Name>, Fields<Name>> } = {
  "round:start": forHost(startRound),
  "round:ready": forPlayer(ready),
  "round:guess": forPlayer(guess),
  "round:give-up": forPlayer(giveUp),
  "round:hint": forPlayer(takeHint),
  "round:pause": forHost((request, { round }) => setPaused(request, true, round)),
  "round:resume": forHost((request, { round }) => setPaused(request, false, round)),
  "round:extend": forHost(extendRound),
  "round:end": forHost(endRound),
  "round:debrief": forHost(debrief),
  "match:end": forHost(endMatch),
  "room:view": ({ state, actor, now }) => answer({ view: viewFor(state, actor, now) }),
  "room:configure": forHost(configure),
  "room:lock": forHost(lock),
  "room:projector": forHost(openProjector),
  // Deleting is no event, since it takes the journal away. This only grants the right.
  "room:delete": forHost(() => NOTHING_TO_DO),
  "player:board": ({ state, actor }, { playerId }) => answer({ board: boardView(state, actor, playerId) }),
  "player:rename": forHost(rename),
  "player:remove": forHost(remove),
  "player:reseat": forHost(reseat),
  "player:leave": forPlayer(({ now }, id) => record({ type: "departed", at: now, ids: [id], how: "left" })),
  "computer:add": forHost(addComputer),
};

export function decide<Name extends CommandName>(
  moment: Moment,
  credentials: Credentials | null,
  name: Name,
  payload: Payload<Name>,
): Decision<Fields<Name>> {
  const actor = identify(moment.state, credentials);
  if (actor.ok) return HANDLERS[name]({ ...moment, actor: actor.value, credentials }, payload);
  const leftAlready = name === "player:leave" && credentials && seatWith(moment.state, credentials);
  return leftAlready ? (NOTHING_TO_DO as Decision<Fields<Name>>) : actor;
}
