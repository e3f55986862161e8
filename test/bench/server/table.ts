/** Prints results as Markdown, and fails the run if a target is missed. */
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
