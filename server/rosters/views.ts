/** What a teacher, and what one student, is told of a class. */
import type { Lesson, OpenLesson, RosterSummary, RosterView, Student } from "../../shared/protocol/roster.ts";
import { formatOf } from "../game/formats/index.ts";
import { type RoomState, seated } from "../game/state.ts";
import type { Standing } from "./lessons.ts";
import { toldApart } from "./namesakes.ts";
import { hostTokenOf } from "./register.ts";
import type { KeptLesson, Roster } from "./roster.ts";
import type { Class } from "./shelf.ts";

const HOUR_MS = 60 * 60 * 1000;
/** Few teachers end a lesson's match, so a live lesson is taken to be over this long after its last round. */
const LIVE_MS = { waiting: 12 * HOUR_MS, playing: 2 * HOUR_MS, over: HOUR_MS / 4 };

const byName = new Intl.Collator(undefined, { numeric: true });

export function rosterSummary({ code, title, students, lessons }: Roster): RosterSummary {
  const setUps = lessons.map(({ summary: { rules, settings } }) => [settings.pace, { rules, settings }]);
  return { code, title, students: students.length, setUps: Object.fromEntries(setUps) };
}

export function rosterView(found: Class, kept: Standing[], now: number): RosterView {
  const { code, title, students } = found.roster;
  const open = openNow(kept, now).map(({ room }) => room);
  const rooms = kept.map(({ lesson, state }) => ({
    ...openLesson(lesson),
    token: hostTokenOf(found, lesson.room),
    isOpen: open.includes(lesson.room),
    done: state ? throughWith(state) : [],
  }));
  return { code, title, students: sorted(students), rooms };
}

/** The latest live lesson, if it is under way, and then all homework that is open. */
export function openNow(kept: Standing[], now: number): OpenLesson[] {
  const lessons = kept.map(({ lesson }) => lesson);
  const live = lessons.findLast(({ summary }) => summary.settings.pace === "together");
  const isLive = live && now - live.summary.playedAt < LIVE_MS[live.summary.stage];
  const homework = lessons.filter(
    ({ summary }) => summary.settings.pace === "own" && summary.stage === "playing",
  );
  return [...(isLive ? [live] : []), ...homework].map(openLesson);
}

export function lessonOf({ room, at, summary: { title, settings } }: KeptLesson): Lesson {
  const { pace } = settings;
  const untitled = pace === "own" ? "Homework" : "Lesson";
  return { room, title: title ?? untitled, titled: title !== null, date: new Date(at).toISOString(), pace };
}

function openLesson(lesson: KeptLesson): OpenLesson {
  const { rounds, closesAt, puzzle } = lesson.summary.settings;
  return { ...lessonOf(lesson), rounds, closesAt, puzzle: puzzle !== null };
}

function throughWith(state: RoomState): number[] {
  const { placeOf } = formatOf(state);
  return seated(state).flatMap(({ id, students }) => (placeOf(state, id).match.over ? students : []));
}

export function sorted(students: readonly Student[]): Student[] {
  return [...toldApart(students).values()].sort((one, other) => byName.compare(one.name, other.name));
}
