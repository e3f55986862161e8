/** The embedded journal. libsql aborts the process on a boolean or a lone Buffer, so bind only strings and numbers. */
import { rmSync, writeFileSync } from "node:fs";
import Database from "libsql";
import { FORMAT, type RoomEvent } from "../game/stored/events.ts";
import type { StoredEvent } from "../game/stored/upcast.ts";
import { type Appended, damagedAt, decodeEvents, type Entry, type Journal, newerFormat } from "./journal.ts";

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, seq INTEGER NOT NULL, active_at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS events (
    code TEXT NOT NULL, seq INTEGER NOT NULL, format INTEGER NOT NULL, json TEXT NOT NULL, PRIMARY KEY (code, seq)
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS probe (id INTEGER PRIMARY KEY, writes INTEGER NOT NULL);
  PRAGMA user_version = ${FORMAT};`;

const SQL = {
  position: "SELECT seq FROM rooms WHERE code = ?",
  events: "SELECT seq, format, json FROM events WHERE code = ? AND seq > ? ORDER BY seq",
  create: "INSERT OR IGNORE INTO rooms (seq, active_at, code) VALUES (?, ?, ?)",
  advance: "UPDATE rooms SET seq = ?, active_at = ? WHERE code = ? AND seq = ?",
  insert: `INSERT INTO events VALUES (?, ?, ${FORMAT}, ?)`,
  removeRoom: "DELETE FROM rooms WHERE code = ? AND active_at <= ?",
  removeEvents: "DELETE FROM events WHERE code = ?",
  idle: "SELECT code FROM rooms WHERE active_at <= ?",
  probe: "INSERT INTO probe VALUES (1, 1) ON CONFLICT DO UPDATE SET writes = writes + 1",
};

interface Write {
  run(): () => void;
  fail(error: unknown): void;
}

export class SqliteJournal implements Journal {
  private readonly db: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();
  private writes: Write[] = [];

  constructor(file: string) {
    this.db = new Database(file);
    this.db.exec("PRAGMA busy_timeout = 250");
    const [{ user_version: format }] = this.db.pragma("user_version") as [{ user_version: number }];
    if (format > FORMAT) {
      this.db.close();
      throw newerFormat(format);
    }
    // FULL: an acknowledged guess outlives a power cut too. secure_delete: a deleted room's names leave the file.
    this.db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    this.db.exec(SCHEMA);
  }

  async read(code: string, after: number): Promise<StoredEvent[] | null> {
    const room = this.statement("position").get([code]) as { seq: number } | undefined;
    if (!room || room.seq < after) return null;
    if (room.seq === after) return [];
    const events = decodeEvents(this.statement("events").all([code, after]) as Entry[], after);
    if (after + events.length !== room.seq) throw damagedAt(Math.min(after + events.length, room.seq) + 1);
    return events;
  }

  append(code: string, expectedSeq: number, events: RoomEvent[], activeAt: number): Promise<Appended> {
    return this.write(() => {
      const room = [expectedSeq + events.length, activeAt, code];
      const { changes } =
        expectedSeq === 0
          ? this.statement("create").run(room)
          : this.statement("advance").run([...room, expectedSeq]);
      if (changes === 0) return "conflict";
      for (const [place, event] of events.entries()) {
        this.statement("insert").run([code, expectedSeq + place + 1, JSON.stringify(event)]);
      }
      return "saved";
    });
  }

  async remove(code: string, ifIdleSince = Number.MAX_SAFE_INTEGER): Promise<void> {
    await this.write(() => {
      if (this.statement("removeRoom").run([code, ifIdleSince]).changes > 0)
        this.statement("removeEvents").run([code]);
    });
    // The write-ahead log still holds the room's old pages.
    this.checkpoint();
  }

  async idleSince(time: number): Promise<string[]> {
    return (this.statement("idle").all([time]) as { code: string }[]).map((room) => room.code);
  }

  async probe(): Promise<void> {
    await this.write(() => this.statement("probe").run([]));
  }

  /** One server has the file to itself, so there is nobody to hear from. */
  follow(): () => void {
    return () => {};
  }

  async close(): Promise<void> {
    if (!this.db.open) return;
    this.commit();
    // libsql keeps the file open while statements exist, so closing alone would leave rooms in the log.
    this.checkpoint();
    this.statements.clear();
    this.db.close();
  }

  /** Writes that arrive together, from any rooms, share one transaction and so one sync of the disk. */
  private write<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.requireOpen();
      const run = (): (() => void) => {
        const result = work();
        return () => resolve(result);
      };
      if (this.writes.push({ run, fail: reject }) === 1) setImmediate(() => this.commit());
    });
  }

  private commit(): void {
    const writes = this.writes.splice(0);
    if (writes.length === 0) return;
    try {
      this.db.exec("BEGIN IMMEDIATE");
      const confirmations = writes.map((write) => write.run());
      this.db.exec("COMMIT");
      for (const confirm of confirmations) confirm();
    } catch (error) {
      for (const write of writes) write.fail(error);
      this.recover();
    }
  }

  private recover(): void {
    // A statement that failed keeps its error, so all are prepared afresh.
    this.statements.clear();
    try {
      this.db.exec("ROLLBACK");
    } catch {
      // After most failures SQLite has rolled back by itself.
    }
  }

  private checkpoint(): void {
    try {
      this.db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } catch {
      // As on a full disk. The log is as safe as the file, and a later checkpoint empties it.
    }
  }

  /** libsql panics when a closed database is used. */
  private requireOpen(): void {
    if (!this.db.open) throw new Error("The journal is closed.");
  }

  private statement(name: keyof typeof SQL): Database.Statement {
    this.requireOpen();
    const statement = this.statements.get(name) ?? this.db.prepare(SQL[name]);
    this.statements.set(name, statement);
    return statement;
  }
}

/** Copies a journal to a new file. It is safe while a server is using the original. */
export function backUp(file: string, target: string): void {
  const db = new Database(file);
  // The copy holds names and secrets, so it is private from its first byte.
  writeFileSync(target, "", { flag: "wx", mode: 0o600 });
  try {
    db.exec("PRAGMA busy_timeout = 5000");
    db.prepare("VACUUM INTO ?").run([target]);
  } catch (error) {
    // Half a backup must not pass for a whole one.
    rmSync(target);
    throw error;
  } finally {
    db.close();
  }
}
