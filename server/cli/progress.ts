import { clearLine, cursorTo } from "node:readline";
import { formatNumber } from "../../shared/words.ts";
import { tell } from "./output.ts";

const MEGABYTE = 1_000_000;
const STEP_BYTES = 50 * MEGABYTE;

/** Passes chunks on, and reports on a long read: in place on a terminal, otherwise a line a step. */
export async function* withProgress(
  chunks: AsyncIterable<Uint8Array>,
  size: number,
): AsyncGenerator<Uint8Array> {
  let read = 0;
  let reported = 0;
  try {
    for await (const chunk of chunks) {
      yield chunk;
      read += chunk.length;
      if (read < reported + STEP_BYTES) continue;
      reported += STEP_BYTES;
      showProgress(`Read ${megabytes(reported)}${size >= read ? ` of ${megabytes(size)}` : ""}`);
    }
  } finally {
    if (reported > 0 && process.stderr.isTTY) showProgress("");
  }
}

/** An empty line clears it on a terminal. */
export function showProgress(line: string): void {
  if (!process.stderr.isTTY) {
    tell(line);
    return;
  }
  cursorTo(process.stderr, 0);
  clearLine(process.stderr, 1);
  process.stderr.write(line);
}

function megabytes(bytes: number): string {
  return `${formatNumber(Math.round(bytes / MEGABYTE))} MB`;
}
