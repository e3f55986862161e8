/**
 * Reads pasted text or a spreadsheet's export as one table. The hard part is the separator: a comma also stands
 * inside "Lovelace, Ada" and "1,000", so it comes last, and a row of known headings outweighs any count.
 */
import Papa from "papaparse";
import words from "../messages/table.en.ts";
import { accept, type ErrorCode, type Parsed, type Refusal, refuser } from "../result.ts";
import { quote } from "../words.ts";

const refuse = refuser(words);

export interface TableRow {
  /** Where the row starts, counted from 1. A quoted cell may run over several lines. */
  line: number;
  /** The row as it was written. */
  text: string;
  cells: string[];
}

export interface Table {
  delimiter: string;
  /** Empty rows are left out. */
  rows: TableRow[];
  /** The first row whose quotes do not pair up. If there is one, every line was read as a row of its own. */
  misquoted?: TableRow | undefined;
}

export interface SkippedLine {
  line: number;
  text: string;
}

const DELIMITERS = ["\t", ";", "|", ","];
const BLANK = /^[\s,;|"'\p{Cf}]*$/u;
/** The separator is judged on the top of the file. */
const SAMPLE_ROWS = 60;

export function decodeText(bytes: Uint8Array, code: ErrorCode): Parsed<string> {
  try {
    return accept(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return refuse(code, "list.not_text");
  }
}

export function readTable(
  written: string,
  isHeading: (cell: string) => boolean,
  code: ErrorCode,
): Parsed<Table> {
  if (written.includes("\0")) return refuse(code, "list.not_text");
  const text = written.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
  const delimiter = chooseDelimiter(text, isHeading);
  const { rows, misquoted } = parseRows(text, delimiter);
  if (!misquoted) return accept({ delimiter, rows: rows.flatMap(splitLoneCell) });
  // An open quote would swallow the rest of the file.
  const lines = text.split("\n").map((line, place) => {
    const cells = line.includes('"') ? parseRows(line, delimiter).rows[0]?.cells : line.split(delimiter);
    return { line: place + 1, text: line, cells: (cells ?? []).map((cell) => cell.trim()) };
  });
  const filled = lines.filter((row) => !BLANK.test(row.text));
  return accept({ delimiter, rows: filled, misquoted: lines[misquoted.line - 1] });
}

export function filledCells(row: TableRow): string[] {
  return row.cells.filter(Boolean);
}

/** The places of the columns that hold anything. */
export function columnsOf(rows: readonly TableRow[]): number[] {
  const places = new Set<number>();
  for (const { cells } of rows) for (const [place, cell] of cells.entries()) if (cell) places.add(place);
  return [...places].sort((one, other) => one - other);
}

export function checkColumns({ rows }: Table, columns: readonly number[], code: ErrorCode): Refusal | null {
  const count = (columnsOf(rows).at(-1) ?? 0) + 1;
  const exist = columns.every((place) => Number.isInteger(place) && place >= 0 && place < count);
  return exist && columns.length > 0 ? null : refuse(code, "list.no_such_column", { count });
}

/** A row as the parameters of a refusal. */
export function whereIs({ line, text }: TableRow): { line: number; text: string } {
  return { line, text: quote(text.trim()) };
}

/** Letters and digits alone, in lower case and without accents, so that headings match however they are typed. */
export function foldHeading(cell: string): string {
  return cell
    .slice(0, 200)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]|[ʼـ]/gu, "");
}

function chooseDelimiter(text: string, isHeading: (cell: string) => boolean): string {
  const declared = /^"?sep=([\t;|,])/i.exec(text)?.[1];
  if (declared && text.lastIndexOf(declared) > text.indexOf(declared)) return declared;
  const ranked = DELIMITERS.filter((delimiter) => text.includes(delimiter)).map((delimiter) => {
    const { rows, misquoted } = parseRows(text, delimiter, SAMPLE_ROWS);
    const split = rows.filter((row) => row.cells.length > 1);
    const splitsMost = split.length * 2 >= rows.length;
    const hasHeading = split.some((row) => row.cells.slice(0, 200).some(isHeading));
    const rank = Number(splitsMost) * 4 + Number(hasHeading) * 2 + Number(!misquoted);
    return { delimiter, rank: split.length > 0 ? rank : -1 };
  });
  return ranked.sort((one, other) => other.rank - one.rank)[0]?.delimiter ?? ",";
}

function parseRows(text: string, delimiter: string, most = Infinity): Omit<Table, "delimiter"> {
  const rows: TableRow[] = [];
  let misquoted: TableRow | undefined;
  let [start, line] = [0, 1];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors, meta }, parser) {
      const written = text.slice(start, meta.cursor);
      const row = { line, text: written.replace(/\n$/, ""), cells: data.map((cell) => cell.trim()) };
      if (errors.length > 0) misquoted ??= row;
      if (!BLANK.test(written)) rows.push(row);
      line += written.split("\n").length - 1;
      start = meta.cursor;
      if (rows.length >= most) parser.abort();
    },
  });
  return { rows, misquoted };
}

/** A whole list that was copied out of one cell arrives in one pair of quotes. */
function splitLoneCell(row: TableRow): TableRow[] {
  if (row.cells.length > 1 || !row.text.includes("\n")) return [row];
  return row.text
    .split("\n")
    .map((text, place) => ({ line: row.line + place, text, cells: [text.replace(/^"|"$/g, "").trim()] }))
    .filter(({ text }) => !BLANK.test(text));
}
