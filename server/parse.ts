import type { z } from "zod";
import { accept, type Parsed, refuse } from "../shared/result.ts";

/** A request's body or a command's payload, or the first thing that is wrong with it. */
export function parse<Schema extends z.ZodType>(schema: Schema, given: unknown): Parsed<z.infer<Schema>> {
  const result = schema.safeParse(given ?? {});
  if (result.success) return accept(result.data);
  const [{ path, message }] = result.error.issues as [z.core.$ZodIssue];
  return refuse("invalid_request", "request.invalid", {
    field: path.join(".") || "The request",
    detail: message.slice(0, 200),
  });
}
