import { type Answer, refuse } from "../result.ts";

const TIMEOUT_MS = 30_000;

/** Calls the HTTP door: a POST when there is a body. Never throws; a network failure is `unavailable`. */
export async function callApi<Fields>(
  baseUrl: string,
  path: string,
  { body, token }: { body?: object; token?: string | undefined } = {},
): Promise<Answer<Fields>> {
  try {
    const response = await fetch(new URL(`api/${path}`, baseUrl), {
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer = (await response.json()) as Answer<Fields>;
    if (answer.ok || answer.error.message) return answer;
  } catch {
    // No answer, or one from something that is not Pegrace, such as a proxy's error page.
  }
  return refuse("unavailable", "server.unreachable");
}
