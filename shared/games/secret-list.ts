/**
 * Reads a list of secrets as teachers save it. The hard part is the top of the file: a title is skipped and
 * reported, but a mistyped first secret must be an error, or every round would quietly shift by one.
 */
import Papa from "papaparse";
import { type Answer, type Refusal, refuse } from "../result.ts";
import { count, listOf, quote } from "../words.ts";
import type { Game } from "./game.ts";

export const MAX_SECRETS = 500;
export const MAX_SECRET_FILE_BYTES = 50_000;

export interface SecretList {
  secrets: string[];
  /** The title lines, counted from 1. */
  skipped: { line: number; text: string }[];
}

interface Column {
  delimiter: string;
  place: number;
}

const BLANK = /^[\s,;|"'\p{Cf}]*$/u;
const HEADING_WORD = /^sep=|\b(secrets?|codes?|answers?|pegs?|rounds?|numbers?|colou?rs?|names?|titles?)\b/i;
const SECRET_HEADING = /^(secrets?|codes?|answers?|secret[ _](code|number))$/i;

export function readSecretFile(game: Game, bytes: Uint8Array): Answer<SecretList> {
  if (bytes.length > MAX_SECRET_FILE_BYTES) return tooLarge();
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return notText();
  }
  return readSecretList(game, text);
}

export function readSecretList(game: Game, text: string): Answer<SecretList> {
  if (text.length > MAX_SECRET_FILE_BYTES) return tooLarge();
  if (text.includes("\0")) return notText();

  const list: SecretList = { secrets: [], skipped: [] };
  let column: Column | undefined;
  for (const [place, row] of text.split(/\r\n|\r|\n/).entries()) {
    if (BLANK.test(row)) continue;
    const line = place + 1;
    const cell = secretCell(row, column);
    const parsed = game.parse(cell);
    if (row.trimStart().startsWith("#")) {
      list.skipped.push({ line, text: row.trim() });
    } else if (parsed.ok) {
      list.secrets.push(parsed.value);
    } else if (list.secrets.length === 0 && (HEADING_WORD.test(row) || !game.resembles(cell))) {
      list.skipped.push({ line, text: row.trim() });
      column = secretColumn(row) ?? column;
    } else {
      const orTitle = list.secrets.length === 0 ? " If it is a title, start it with #." : "";
      return bad(`Line ${line}, ${quote(row.trim())}: ${parsed.error.message}${orTitle}`);
    }
  }
  if (list.secrets.length > MAX_SECRETS)
    return refuse("too_large", `A list holds at most ${MAX_SECRETS} secrets.`);
  return list.secrets.length > 0 ? { ok: true, ...list } : noSecrets(game, list);
}

/** "Read 3 secrets. Skipped line 1 ("Secrets") as a title." */
export function describeSecretList({ secrets, skipped }: SecretList): string {
  const read = `Read ${count(secrets.length, "secret")}.`;
  if (skipped.length === 0) return read;
  const lines = listOf(skipped.map(({ line, text }) => `line ${line} (${quote(text)})`));
  return `${read} Skipped ${lines} as a title.`;
}

/** In a table such as "Round,Secret,Notes", the column that holds the secrets. */
function secretColumn(heading: string): Column | undefined {
  const delimiter = /[,;\t|]/.exec(heading)?.[0];
  if (!delimiter) return undefined;
  const cells = cellsOf(heading, delimiter).map((cell) => cell.trim());
  const place = cells.findIndex((cell) => SECRET_HEADING.test(cell));
  // "Secret,,," is a title over pegs that have a cell each.
  return place >= 0 && cells.filter(Boolean).length > 1 ? { delimiter, place } : undefined;
}

function secretCell(row: string, column: Column | undefined): string {
  if (column) return cellsOf(row, column.delimiter)[column.place] ?? "";
  // Spreadsheets pad a row with the separators of its empty cells.
  return row.replace(/^[\s,;]+/, "").replace(/(?<![\s,;])[\s,;]+$/, "");
}

function cellsOf(row: string, delimiter: string): string[] {
  return Papa.parse<string[]>(row, { delimiter }).data[0] ?? [];
}

function noSecrets(game: Game, { skipped: [first] }: SecretList): Refusal {
  if (!first) return bad("The list is empty. Put one secret on each line.");
  const parsed = game.parse(first.text);
  const cause = parsed.ok ? "" : ` ${parsed.error.message}`;
  return bad(`No line holds a secret for this game. Line ${first.line}, ${quote(first.text)}:${cause}`);
}

function tooLarge(): Refusal {
  return refuse(
    "too_large",
    `That is too large for a list of secrets: the limit is ${MAX_SECRET_FILE_BYTES / 1000} kB.`,
  );
}

function notText(): Refusal {
  return bad('That file is not UTF-8 text. Save it as "CSV UTF-8" or as plain text, and try again.');
}

function bad(message: string): Refusal {
  return refuse("invalid_secret", message);
}
