/**
 * Tells a room's story in lines. A view is turned into everything that could be said of it, each line under a
 * key, and the news is what the last view did not have. So a reconnect or a restart needs no case of its own.
 */

import { describeRanking, describeScore, spell } from "../../../shared/messages/describe.ts";
import type { EndReason, Named, Performance, RoundResult } from "../../../shared/protocol/results.ts";
import { isBetweenRounds, ownPlayer, type PlayerView, type View } from "../../../shared/protocol/view.ts";
import { count, formatDuration, ordinal } from "../../../shared/words.ts";
import { countGuesses, rowLine, rulesLines } from "../board.ts";
import type { Tone } from "../output.ts";
import { whyNoGuess } from "./turn.ts";

export interface Line {
  key: string;
  text: string;
  tone?: Tone | undefined;
}

/** As many as a race holds. A class shows its leaders, and the seat itself. */
const MOST_LISTED = 8;

const ENDINGS: Record<EndReason, string> = {
  won: "is won",
  "all-done": "is over",
  "time-up": "is over: time is up",
  host: "was ended by the host",
};

export function news(before: View | undefined, after: View): Line[] {
  const known = new Set(before ? story(before).map(({ key }) => key) : []);
  return [...departures(before, after), ...story(after).filter(({ key }) => !known.has(key))];
}

/** Who is in the room, and how they stand. */
export function roster(view: View, away: ReadonlyMap<number, number>): string[] {
  const lines = listed(view, view.players.toSorted(byPoints)).map((player) => {
    const notes = [
      player.id === view.hostId && "host",
      away.has(player.id) && "away",
      player.ready && "ready",
      !isBetweenRounds(view.phase) &&
        `${player.status.replace("-", " ")}, ${countGuesses(player.rows.length)}`,
      player.points !== undefined && count(player.points, "point"),
    ];
    return `  ${nameOf(view, player)}  ${notes.filter(Boolean).join(", ")}`;
  });
  return [`${count(view.players.length, "player")}:`, ...lines];
}

function story(view: View): Line[] {
  const ofRound = view.phase === "lobby" ? [] : [...roundStart(view), ...rows(view), ...results(view)];
  const waiting = view.phase === "countdown" ? null : whyNoGuess(view);
  return [
    ...setUp(view),
    ...rivals(view).map(({ id, name }) => line(`here ${id} ${name}`, `${name} is here.`)),
    ...ofRound.map((each) => ({ ...each, key: `${view.round} ${each.key}` })),
    ...rivals(view)
      .filter(({ ready }) => ready)
      .map(({ id, name }) => line(`ready ${view.round} ${id}`, `${name} is ready.`)),
    ...rivals(view)
      .filter(({ skipped }) => skipped)
      .map(({ id, name }) => line(`skipped ${id}`, `The race goes on without ${name}.`)),
    ...(waiting ? [line(`${view.round} ${waiting}`, waiting)] : []),
  ];
}

function setUp({ rules, settings }: View): Line[] {
  const hardMode = settings.hardMode ? " Hard mode: each guess must fit your clues." : "";
  const texts = [...rulesLines(rules), describeRanking(settings.ranking) + hardMode];
  // A change to any part repeats the whole, which is clearer than one line out of its setting.
  const key = texts.join();
  return texts.map((text) => line(key, text));
}

function roundStart({ phase, paused, round, match, matchRounds, remainingMs }: View): Line[] {
  const title = matchRounds === null ? `Round ${round}` : `Round ${match.round} of ${matchRounds}`;
  const heading = line("round", title, "heading");
  if (phase === "countdown") {
    return [
      heading,
      line("countdown", `Starting in ${count(Math.ceil((remainingMs ?? 0) / 1000), "second")}...`),
    ];
  }
  if (phase !== "playing" || paused) return [heading];
  const time = remainingMs === null ? "" : ` ${formatDuration(remainingMs + 999)} left.`;
  return [heading, line("go", `Go!${time}`)];
}

function rows(view: View): Line[] {
  const own = (view.you?.rows ?? []).map((row, place) =>
    line(`row ${place}`, rowLine(view.rules, row, place + 1)),
  );
  const theirs = rivals(view).flatMap(({ id, name, rows, status }) => [
    ...rows.map(({ guess, score }, place) => {
      const pegs = guess === undefined ? "" : `${spell(view.rules, guess)}  `;
      const text = `    ${name}, guess ${place + 1}: ${pegs}${describeScore(view.rules, score)}`;
      return line(`row ${id} ${place}`, text, "aside");
    }),
    ...(status === "gave-up" ? [line(`gave up ${id}`, `    ${name} gave up.`, "aside")] : []),
  ]);
  return [...theirs, ...own];
}

function results(view: View): Line[] {
  const { secret, result } = view;
  if (view.phase !== "results" || !result) return [];
  return [
    line(
      "ended",
      `Round ${result.of === null ? result.round : result.place} ${ENDINGS[result.endReason]}.`,
      "heading",
    ),
    ...(secret === undefined ? [] : [line("secret", `The secret was ${spell(result.rules, secret)}.`)]),
    ...placings(view, result),
    ...standings(view, result),
  ];
}

function placings(view: View, { finishers }: RoundResult): Line[] {
  return withOwn<Performance>(view, finishers, view.ownResult).flatMap(({ placing, guesses, ...solver }) => {
    if (!placing) return [];
    const text = `  ${ordinal(placing.rank)}  ${nameOf(view, solver)}: ${countGuesses(guesses)}, ${formatDuration(placing.timeMs)}`;
    return line(`placing ${solver.id}`, text, solver.id === view.you?.id ? "good" : undefined);
  });
}

function standings(view: View, result: RoundResult): Line[] {
  const over = view.match.over ? [line("match", "The match is over.", "heading")] : [];
  const own = view.ownResult?.finalStanding ?? view.ownResult?.standing;
  const points = withOwn(view, (result.final ?? result).standings, own).map(
    (each) => `${nameOf(view, each)} ${each.points}`,
  );
  return points.length > 0 ? [line("points", `Points: ${points.join(", ")}`), ...over] : over;
}

/** A class's result lists only its leaders. */
function withOwn<Fields>(
  view: View,
  leaders: (Named & Fields)[],
  own: Fields | undefined,
): (Named & Fields)[] {
  const seat = ownPlayer(view);
  return !seat || !own || leaders.some(({ id }) => id === seat.id)
    ? leaders
    : [...leaders, { id: seat.id, name: seat.name, ...own }];
}

function departures(before: View | undefined, after: View): Line[] {
  const gone = before
    ? rivals(before).filter(({ id }) => !after.players.some((player) => player.id === id))
    : [];
  return gone.map(({ id, name }) => line(`left ${id}`, `${name} has left.`));
}

/** A class has too many to follow. */
function rivals(view: View): PlayerView[] {
  return view.mode === "race" ? view.players.filter(({ id }) => id !== view.you?.id) : [];
}

function listed<Player extends { id: number }>(view: View, ranked: Player[]): Player[] {
  return ranked.filter(({ id }, place) => place < MOST_LISTED || id === view.you?.id);
}

function nameOf(view: View, { id, name }: Named): string {
  return id === view.you?.id ? `${name} (you)` : (name ?? "(removed)");
}

function byPoints(one: PlayerView, other: PlayerView): number {
  return (other.points ?? 0) - (one.points ?? 0);
}

function line(key: string, text: string, tone?: Tone): Line {
  return { key, text, tone };
}
