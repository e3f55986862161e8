import type { Answer } from "../../shared/result.ts";

/** Something that the user can put right. It is printed as one line, with no stack. */
export class Failure extends Error {}

export function orFail<Fields>(answer: Answer<Fields>): Fields {
  if (!answer.ok) throw new Failure(answer.error.message);
  return answer;
}

const FILE_CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is a file, not a folder",
  EEXIST: "a file of that name is in the way",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return FILE_CAUSES[code] ?? (message || code);
}
