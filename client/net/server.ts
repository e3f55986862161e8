import { callApi } from "../../shared/protocol/api.ts";
import { randomText, secureRandom } from "../../shared/random.ts";
import type { Answer } from "../../shared/result.ts";

/** The app's root, sub-path included. */
export const BASE_URL = document.baseURI;

// The page's base is relative, and some browsers would resolve it again after each move in the history.
document.querySelector("base")?.setAttribute("href", BASE_URL);

export function api<Fields>(path: string, options?: Parameters<typeof callApi>[2]): Promise<Answer<Fields>> {
  return callApi(BASE_URL, path, options);
}

/** `crypto.randomUUID` is missing on plain HTTP, which is how a class reaches a laptop. */
export function newRequestId(): string {
  return randomText("0123456789abcdef", 32, secureRandom);
}
