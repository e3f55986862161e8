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
/** A spreadsheet's failed formula, such as #REF! or #N/A, starts with the same mark and is no comment. */
const COMMENT = /^\s*#(?!(?:N\/A|[A-Z][A-Z/\d]*[!?]) *(?:$|[,;|\t]))/;
const HEADING_WORD = /^sep=|\b(secrets?|codes?|answers?|pegs?|rounds?|numbers?|colou?rs?|names?|titles?)\b/i;
const SECRET_HEADING = /^(secrets?|codes?|answers?|secret[ _](code|number))$/i;
const PEG_HEADING = /^(peg|colou?r) ?\d$/i;
/** A table whose first column is headed "#". */
const NUMBERED_TABLE = /^#[,;\t|].*\b(secret|code|answer)/i;
const CUT_NUMBER =
  "The comma could mark thousands or a new column. Leave it out, or put quotes around the secret.";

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
  let underHeading = false;
  for (const [place, row] of text.split(/\r\n|\r|\n/).entries()) {
    if (BLANK.test(row)) continue;
    const line = place + 1;
    const cell = secretCell(row, column);
    const parsed = game.parse(cell);
    const atTop = list.secrets.length === 0;
    const problem = (cause: string): Refusal => bad(`Line ${line}, ${quote(row.trim())}: ${cause}`);
    if (COMMENT.test(row) && !(atTop && NUMBERED_TABLE.test(row))) {
      list.skipped.push({ line, text: row.trim() });
    } else if (parsed.ok) {
      if (column && cutsANumber(game, row, column)) return problem(CUT_NUMBER);
      list.secrets.push(parsed.value);
    } else if (atTop && (isHeading(row) || (!underHeading && isTitle(game, row, cell)))) {
      list.skipped.push({ line, text: row.trim() });
      column = secretColumn(row) ?? column;
      underHeading ||= isHeading(row);
    } else {
      return problem(`${parsed.error.message}${atTop ? " If it is a title, start it with #." : ""}`);
    }
  }
  if (list.secrets.length > MAX_SECRETS)
    return refuse("too_large", `A list holds at most ${MAX_SECRETS} secrets.`);
  if (isRoundNumbers(list)) return bad('That is a column of round numbers. Add a column headed "Secret".');
  return list.secrets.length > 0 ? { ok: true, ...list } : noSecrets(game, list);
}

/** "Read 3 secrets. Skipped line 1 ("Secrets") as a title." */
export function describeSecretList({ secrets, skipped }: SecretList): string {
  const read = `Read ${count(secrets.length, "secret")}.`;
  if (skipped.length === 0) return read;
  const lines = listOf(skipped.map(({ line, text }) => `line ${line} (${quote(text)})`));
  return `${read} Skipped ${lines} as a title.`;
}

function isTitle(game: Game, row: string, cell: string): boolean {
  return HEADING_WORD.test(row) || !(game.resembles(cell) || cell.startsWith("#"));
}

/** Under a line that names the secrets' column, whatever is not another heading is meant as a secret. */
function isHeading(row: string): boolean {
  const cells = row.split(/[,;\t|]/).map((cell) => cell.replaceAll('"', "").trim());
  return cells.some((cell) => SECRET_HEADING.test(cell) || PEG_HEADING.test(cell));
}

/** "Round, 1, 2, 3" is a table that has lost its secrets, though each line is one in a number game. */
function isRoundNumbers({ secrets, skipped }: SecretList): boolean {
  const countsUp = secrets.length > 1 && secrets.every((secret, place) => secret === String(place + 1));
  return countsUp && /^\W*rounds?\W*$/i.test(skipped.at(-1)?.text ?? "");
}

/** Whether "1,000" without quotes may have been cut into two cells. */
function cutsANumber(game: Game, row: string, { delimiter, place }: Column): boolean {
  const [cell = "", next = ""] = cellsOf(row, delimiter).slice(place);
  return (
    delimiter === "," &&
    !row.includes(`"${cell}"`) &&
    /^\d{3}$/.test(next) &&
    game.parse(`${cell},${next}`).ok
  );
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
