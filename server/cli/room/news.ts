import { describeRanking, describeScore, spell } from "../../../shared/messages/describe.ts";
import {
  type EndReason,
  isBetweenRounds,
  type PlayerView,
  type View,
} from "../../../shared/protocol/view.ts";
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
export function roster(view: View, away: ReadonlySet<number>): string[] {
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

function roundStart({ phase, paused, match, settings, remainingMs }: View): Line[] {
  const heading = line("round", `Round ${match.round} of ${settings.rounds}`, "heading");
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
  if (view.phase !== "results" || !view.endReason) return [];
  const { secret, match, endReason, rules } = view;
  return [
    line("ended", `Round ${match.round} ${ENDINGS[endReason]}.`, "heading"),
    ...(secret === undefined ? [] : [line("secret", `The secret was ${spell(rules, secret)}.`)]),
    ...placings(view),
    ...standings(view),
  ];
}

function placings(view: View): Line[] {
  const solvers = view.players.flatMap(({ placing, ...player }) =>
    placing ? [{ ...player, ...placing }] : [],
  );
  return listed(
    view,
    solvers.sort((one, other) => one.rank - other.rank),
  ).map((solver) => {
    const effort = `${countGuesses(solver.rows.length)}, ${formatDuration(solver.timeMs)}`;
    const text = `  ${ordinal(solver.rank)}  ${nameOf(view, solver)}: ${effort}`;
    return line(`placing ${solver.id}`, text, solver.id === view.you?.id ? "good" : undefined);
  });
}

function standings(view: View): Line[] {
  const over = view.match.over ? [line("match", "The match is over.", "heading")] : [];
  if (!view.settings.showRankings) return over;
  const leaders = listed(view, view.players.toSorted(byPoints));
  const points = leaders.map((player) => `${nameOf(view, player)} ${player.points ?? 0}`);
  return [line("points", `Points: ${points.join(", ")}`), ...over];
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

function nameOf(view: View, { id, name }: PlayerView): string {
  return id === view.you?.id ? `${name} (you)` : name;
}

function byPoints(one: PlayerView, other: PlayerView): number {
  return (other.points ?? 0) - (one.points ?? 0);
}

function line(key: string, text: string, tone?: Tone): Line {
  return { key, text, tone };
}
