/** Prints results as Markdown, and fails the run if a target is missed. */

/** A figure with its unit. One cell of a line may have a limit. */
export type Cell = { value: number; unit?: string; limit?: number } | undefined;

export interface Table {
  title: string;
  columns: string[];
  lines: [name: string, ...cells: Cell[]][];
}

/** The same table from each run, as one table of medians. */
export function printMedians(runs: Table[]) {
  const [{ title, columns, lines }] = runs;
  const several = runs.length > 1;
  heading(title, [...columns, ...(several ? [`Range of ${runs.length} runs`] : []), "Target"]);
  for (const [place, [name, ...cells]] of lines.entries()) {
    const values = cells.map((_, column) => runs.map((run) => run.lines[place][column + 1]?.value));
    const shown = cells.map((cell, column) => (cell ? figure(median(values[column]), cell.unit) : ""));
    const judged = Math.max(
      0,
      cells.findIndex((cell) => cell?.limit !== undefined),
    );
    const { unit, limit } = cells[judged];
    const range = `${figure(Math.min(...values[judged]))}–${figure(Math.max(...values[judged]), unit)}`;
    row(name, ...shown, ...(several ? [range] : []), verdict(median(values[judged]), limit, unit));
  }
}

export function median(numbers: number[]) {
  return numbers.toSorted((one, other) => one - other)[numbers.length >> 1];
}

export function heading(title: string, columns: string[]) {
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}

export function row(...cells: string[]) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function figure(value: number, unit = "") {
  const digits =
    value < 1000 ? { maximumSignificantDigits: value < 10 ? 2 : 3 } : { maximumFractionDigits: 0 };
  return `${value.toLocaleString("en", digits)} ${unit}`.trim();
}

export function verdict(value: number, limit: number | undefined, unit = "") {
  if (limit === undefined) return "";
  const met = value <= limit;
  if (!met) process.exitCode = 1;
  return `≤ ${figure(limit, unit)}: ${met ? "met" : "**missed**"}`;
}
