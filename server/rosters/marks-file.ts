/** Marks as the bytes of an answer, written a student at a time so that the largest class holds up no room. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { figureOf, type Marks, type Measure } from "../../shared/protocol/roster.ts";
import { csvLines, type Delimiter } from "../reports/spreadsheet.ts";

type Line = Marks["students"][number];

export async function marksJson({ lessons, students }: Marks): Promise<Buffer[]> {
  const head = `{"ok":true,"marks":{"lessons":${JSON.stringify(lessons)},"students":[`;
  const lines = await eachInTurn(
    students,
    (line) => (line === students[0] ? "" : ",") + JSON.stringify(line),
  );
  return [Buffer.from(head), ...lines, Buffer.from("]}}")];
}

/** A line for each student and a number for each lesson, so that a column pastes into a gradebook. Absent is blank. */
export async function marksCsv(
  { lessons, students }: Marks,
  measure: Measure,
  delimiter: Delimiter,
  offsetMinutes: number,
): Promise<Buffer[]> {
  const dayOf = (date: string): string =>
    new Date(Date.parse(date) + offsetMinutes * 60_000).toISOString().slice(0, 10);
  const headings = lessons.map(({ date, title }) => `${dayOf(date)} ${title}`);
  const lines = await eachInTurn(students, ({ name, lessons: marks }) => {
    const shared = headings.filter((_, place) => marks[place]?.shared);
    return csvLines([[name, ...marks.map((mark) => figureOf(mark, measure)), shared.join(" / ")]], delimiter);
  });
  return [Buffer.from(csvLines([["name", ...headings, "shared"]], delimiter, { bom: true })), ...lines];
}

async function eachInTurn(lines: Line[], write: (line: Line) => string): Promise<Buffer[]> {
  const bytes: Buffer[] = [];
  for (const line of lines) {
    bytes.push(Buffer.from(write(line)));
    await nextTurn();
  }
  return bytes;
}
