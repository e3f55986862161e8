import { Connection } from "./sqlite-connection.ts";

/** Long enough for a server that has just been told to stop. */
const PATIENCE_MS = 3000;
/** A connection that is collected lets go of its lock. */
const held: Connection[] = [];

/**
 * Locks a file for the life of this process; false if another has it. Node has no file locks, and SQLite's are
 * the system's own, so a crash leaves none behind.
 */
export function holdLock(file: string): boolean {
  const db = new Connection(file);
  try {
    db.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE`);
  } catch (error) {
    db.close();
    if ((error as { code?: string }).code === "SQLITE_BUSY") return false;
    throw error;
  }
  held.push(db);
  return true;
}
