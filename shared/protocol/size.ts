import { type Refusal, refuse } from "../result.ts";

/** Of a request's body or a command's payload. */
export const MAX_MESSAGE_BYTES = 128_000;

export const TOO_LARGE: Refusal = refuse("too_large", "request.too_large", {
  kilobytes: MAX_MESSAGE_BYTES / 1000,
});

export function isTooLarge(payload: unknown): boolean {
  try {
    const json = JSON.stringify(payload) ?? "";
    // A character takes three bytes at most, so nearly every payload passes without being encoded.
    return json.length * 3 > MAX_MESSAGE_BYTES && new TextEncoder().encode(json).length > MAX_MESSAGE_BYTES;
  } catch {
    // Nested too deeply to be written out.
    return true;
  }
}
