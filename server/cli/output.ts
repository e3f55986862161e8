/** Lines that may hold other people's text go through here, so that none is obeyed as a control sequence. */
import { styleText } from "node:util";
import { causeOf } from "./failure.ts";

const TONES = { heading: "bold", good: "green", problem: "yellow", aside: "dim" } as const;
export type Tone = keyof typeof TONES;

/** Escapes, line breaks, and the marks that reorder the text around them. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

export function printable(text: string): string {
  return text.replace(CONTROLS, "\uFFFD");
}

/** One line of results. */
export function print(line: string, tone?: Tone): void {
  write(process.stdout, line, tone);
}

/** One line that is about the results, and not part of them. */
export function tell(line: string, tone?: Tone): void {
  write(process.stderr, line, tone);
}

/** A reader that has had enough, as `head` does, is no failure. Any other lost output is. */
export function stopWhenOutputFails(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.once("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "EPIPE") process.exit();
      console.error(`Cannot write the output: ${causeOf(error)}.`);
      process.exit(1);
    });
  }
}

function write(stream: NodeJS.WriteStream, line: string, tone: Tone | undefined): void {
  const text = printable(line);
  const inColor = tone && stream.isTTY && stream.hasColors();
  stream.write(`${inColor ? styleText(TONES[tone], text, { validateStream: false }) : text}\n`);
}
