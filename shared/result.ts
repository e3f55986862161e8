/** An expected failure is a value. The same shape answers a parser's caller, a socket and an HTTP request. */

export const HTTP_STATUS = {
  invalid_request: 400,
  invalid_rules: 400,
  invalid_name: 400,
  invalid_secret: 400,
  invalid_guess: 400,
  too_large: 413,
  bad_token: 401,
  not_allowed: 403,
  room_locked: 403,
  removed: 403,
  room_not_found: 404,
  name_taken: 409,
  room_full: 409,
  wrong_phase: 409,
  wrong_round: 409,
  wrong_row: 409,
  no_guesses_left: 409,
  paused: 409,
  rate_limited: 429,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof HTTP_STATUS;

export interface Problem {
  code: ErrorCode;
  /** Tells a person what was wrong and what to do. */
  message: string;
  /** With `name_taken`: a name that is free. */
  suggestion?: string;
}

export interface Refusal {
  ok: false;
  error: Problem;
}

export type Answer<Fields = object> = ({ ok: true } & Fields) | Refusal;
export type Parsed<Value> = Answer<{ value: Value }>;

export function refuse(code: ErrorCode, message: string): Refusal {
  return { ok: false, error: { code, message } };
}

export function accept<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

/** Whether the same request may succeed after a wait. */
export function isPassing(problem: Problem): boolean {
  return problem.code === "rate_limited" || problem.code === "unavailable";
}
