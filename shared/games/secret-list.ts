/**
 * Reads a list of secrets as teachers save it. The hard part is the top of the file: a title is skipped and
 * reported, but a mistyped first secret must be an error, or every round would quietly shift by one.
 */
import Papa from "papaparse";
import words from "../messages/secret-list.en.ts";
import { speaker } from "../messages/speaker.ts";
import { type Answer, causeOf, type Refusal, refuser } from "../result.ts";
import { quote } from "../words.ts";
import type { Game } from "./game.ts";

const refuse = refuser(words);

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
const say = speaker(words);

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
    const where = { line, text: quote(row.trim()) };
    if (COMMENT.test(row) && !(atTop && NUMBERED_TABLE.test(row))) {
      list.skipped.push({ line, text: row.trim() });
    } else if (parsed.ok) {
      if (column && cutsANumber(game, row, column))
        return refuse("invalid_secret", "list.ambiguous_comma", where);
      list.secrets.push(parsed.value);
    } else if (atTop && (isHeading(row) || (!underHeading && isTitle(game, row, cell)))) {
      list.skipped.push({ line, text: row.trim() });
      column = secretColumn(row) ?? column;
      underHeading ||= isHeading(row);
    } else {
      return refuse("invalid_secret", atTop ? "list.bad_first_line" : "list.bad_line", {
        ...where,
        cause: causeOf(parsed.error),
      });
    }
  }
  if (list.secrets.length > MAX_SECRETS) return refuse("too_large", "list.too_many", { most: MAX_SECRETS });
  if (isRoundNumbers(list)) return refuse("invalid_secret", "list.round_numbers");
  return list.secrets.length > 0 ? { ok: true, ...list } : noSecrets(game, list);
}

/** "Read 3 secrets. Skipped line 1 ("Secrets") as a title." */
export function describeSecretList({ secrets, skipped }: SecretList): string {
  const count = secrets.length;
  if (skipped.length === 0) return say("list.read", { count });
  const lines = skipped.map(({ line, text }) => say("list.skipped_line", { line, text: quote(text) }));
  return say("list.read_and_skipped", { count, lines });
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
  if (!first) return refuse("invalid_secret", "list.empty");
  const parsed = game.parse(first.text);
  const cause = parsed.ok ? "" : causeOf(parsed.error);
  return refuse("invalid_secret", "list.no_secrets", { line: first.line, text: quote(first.text), cause });
}

function tooLarge(): Refusal {
  return refuse("too_large", "list.too_large", { kilobytes: MAX_SECRET_FILE_BYTES / 1000 });
}

function notText(): Refusal {
  return refuse("invalid_secret", "list.not_text");
}
