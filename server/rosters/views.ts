/** What a teacher, and what one student, is told of a class. */
import type {
  KeptGame,
  Lesson,
  Mark,
  Marks,
  OpenLesson,
  RosterSummary,
  RosterView,
  Student,
} from "../../shared/protocol/roster.ts";
import { formatOf } from "../game/formats/index.ts";
import { type RoomState, seated } from "../game/state.ts";
import type { Standing } from "./lessons.ts";
import type { KeptLesson, MarkedBoard, Roster } from "./roster.ts";
import { type Class, hostTokenOf } from "./shelf.ts";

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

/** A lesson is left out once its room has gone, if nobody played in it. */
export function marksOf(roster: Roster, kept: Standing[], students = roster.students): Marks {
  const rooms = new Set(kept.map(({ lesson }) => lesson.room));
  const lessons = roster.lessons.filter(({ room, boards }) => boards.length > 0 || rooms.has(room));
  const played = lessons.map(({ boards }) => {
    const byStudent = new Map<number, MarkedBoard[]>();
    for (const board of boards)
      for (const id of board.students) byStudent.set(id, [...(byStudent.get(id) ?? []), board]);
    return byStudent;
  });
  return {
    lessons: lessons.map(lessonOf),
    students: sorted(students).map(({ id, name }) => ({
      id,
      name,
      lessons: played.map((boards) => markOf(boards.get(id))),
    })),
  };
}

export function gamesOf({ lessons }: Roster, id: number): KeptGame[] {
  return lessons.flatMap(({ room, boards }) =>
    boards
      .filter(({ students }) => students.includes(id))
      .map(({ seat: _seat, students, ...game }) => ({ room, ...game, shared: students.length > 1 })),
  );
}

function markOf(boards: MarkedBoard[] | undefined): Mark | null {
  if (!boards) return null;
  const count = (counts: (board: MarkedBoard) => unknown): number => boards.filter(counts).length;
  const skills = boards.flatMap(({ skill }) => skill ?? []);
  return {
    played: boards.length,
    solved: count(({ guesses, secret }) => guesses.at(-1) === secret),
    skill:
      skills.length === 0 ? null : Math.round(skills.reduce((sum, skill) => sum + skill) / skills.length),
    puzzles: count(({ given }) => given),
    firstTime: count(({ given, guesses, secret }) => given && guesses[0] === secret),
    hinted: count(({ hints }) => hints),
    shared: boards.some(({ students }) => students.length > 1),
  };
}

function lessonOf({ room, at, summary: { title, settings } }: KeptLesson): Lesson {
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

function sorted(students: readonly Student[]): Student[] {
  return students.toSorted((one, other) => byName.compare(one.name, other.name));
}
