import fc from "fast-check";
import { expect, test } from "vitest";
import { credentialsFor, identify, isInsider } from "../../../server/game/actor.ts";
import { changeFor } from "../../../server/game/changes.ts";
import { join } from "../../../server/game/commands/join.ts";
import { createRoom } from "../../../server/game/create.ts";
import { decide } from "../../../server/game/decide.ts";
import { evolve, replay } from "../../../server/game/evolve.ts";
import { dueEvent } from "../../../server/game/settle.ts";
import { LARGE_ROOM, viewFor } from "../../../server/game/views.ts";
import { applyChanges } from "../../../shared/protocol/changes.ts";
import { seededRandom } from "../../support/random.ts";

const byHost = (name, payload = {}) => fc.constant({ name, payload });
const seat = fc.integer({ min: 1, max: 4 });
const action = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      seat,
      name: fc.constant("round:guess"),
      payload: fc.record({ guess: fc.constantFrom("abcc", "aabb", "cabb", "rrgb") }),
    }),
  },
  { weight: 3, arbitrary: byHost("round:start", { secret: "abcc" }) },
  { weight: 2, arbitrary: fc.constant({ name: "join" }) },
  fc.record({
    seat,
    name: fc.constantFrom("round:give-up", "round:ready", "player:leave"),
    payload: fc.constant({}),
  }),
  ...["round:start", "round:end", "round:pause", "round:resume", "match:end"].map((name) => byHost(name)),
  byHost("player:rename", { playerId: 2, name: "Renamed" }),
  byHost("player:remove", { playerIds: [3] }),
  byHost("round:debrief", { step: 1 }),
  fc.constantFrom("letters", "colors").chain((game) => byHost("room:configure", { game })),
  fc.boolean().chain((showRankings) => byHost("room:configure", { settings: { showRankings } })),
);

/** The clock is read when a message is made, so it differs between a patch and a later view. */
const timeless = ({ elapsedMs: _elapsed, remainingMs: _remaining, ...view }) => view;

test("a view kept up by changes is the view that the server would send, for every audience and size of room", () => {
  const patched = new Set();
  const room = fc.record({
    size: fc.constantFrom(["race", 3], ["class", 4], ["class", LARGE_ROOM], ["class", LARGE_ROOM + 5]),
    rivalsSee: fc.constantFrom("scores", "guesses"),
    actions: fc.array(action, { minLength: 20, maxLength: 50 }),
  });
  fc.assert(
    fc.property(room, ({ size: [mode, size], rivalsSee, actions }) => {
      const random = seededRandom(3);
      let now = 0;
      const created = createRoom(
        { mode, settings: { rivalsSee, countdownSeconds: 0, rounds: 2 } },
        now,
        random,
      );
      let state = replay(created.events);
      const host = credentialsFor(created.fields.token);
      const seats = mode === "race" ? [host] : [];
      const viewers = [null, host].map((credentials) => ({ credentials, view: undefined }));

      function apply(event) {
        const step = { before: state, event, after: evolve(state, event) };
        state = step.after;
        for (const viewer of viewers) {
          const actor = identify(state, viewer.credentials);
          if (!actor.ok) continue;
          const { you: _own, ...expected } = viewFor(state, actor.value, now);
          const change = viewer.view && changeFor(step, isInsider(state, actor.value), now);
          if (change) patched.add(event.type);
          const list = JSON.parse(JSON.stringify([change]));
          viewer.view = change
            ? applyChanges(viewer.view, { from: state.seq - 1, seq: state.seq, list })
            : expected;
          expect(JSON.stringify(timeless(viewer.view), sortedKeys)).toBe(
            JSON.stringify(timeless(expected), sortedKeys),
          );
        }
      }

      for (const { seat, name, payload } of [...Array(size).fill({ name: "join" }), ...actions]) {
        const moment = { state, now: ++now, random };
        const decision =
          name === "join"
            ? join(moment, {})
            : decide(moment, seat ? (seats[seat - 1] ?? null) : host, name, payload);
        if (!decision.ok) continue;
        if (name === "join") seats.push(credentialsFor(decision.fields.token));
        decision.events.forEach(apply);
        for (let due = dueEvent({ state, now, random }); due; due = dueEvent({ state, now, random }))
          apply(due);
      }
    }),
    { numRuns: 80 },
  );
  expect([...patched]).toEqual(
    expect.arrayContaining(["guessed", "roundStarted", "roundEnded", "configured", "departed"]),
  );
});

function sortedKeys(_key, value) {
  return value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
}

test("changes that a view already has are skipped, and a gap asks for a whole view", () => {
  const player = (id) => ({ id, name: `P${id}`, status: "waiting", rows: [] });
  const view = { seq: 3, players: [] };
  const list = [1, 2, 3].map((id) => ({ players: [player(id)] }));
  expect(applyChanges(view, { from: 1, seq: 4, list })).toEqual({ seq: 4, players: [player(3)] });
  expect(applyChanges(view, { from: 0, seq: 3, list })).toBe(view);
  expect(applyChanges(view, { from: 4, seq: 7, list })).toBeNull();
  expect(view.players).toEqual([]);
});
