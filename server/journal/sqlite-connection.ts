import Database from "libsql";

/**
 * A connection with its prepared statements. libsql aborts the process on a boolean or a lone Buffer, so only
 * strings and numbers are bound.
 */
export class Connection {
  private readonly db: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  constructor(file: string) {
    this.db = new Database(file);
  }

  exec(sql: string): void {
    this.opened().exec(sql);
  }

  /** Returns how many rows were changed. */
  run(sql: string, values: Values = []): number {
    return this.using(sql, (statement) => statement.run(values).changes);
  }

  get<Row>(sql: string, values: Values = []): Row | undefined {
    return this.using(sql, (statement) => statement.get(values) as Row | undefined);
  }

  all<Row>(sql: string, values: Values = []): Row[] {
    return this.using(sql, (statement) => statement.all(values) as Row[]);
  }

  /** libsql keeps the file open until the statements have been collected too. */
  close(): void {
    this.statements.clear();
    if (this.db.open) this.db.close();
  }

  private using<Result>(sql: string, use: (statement: Database.Statement) => Result): Result {
    const statement = this.statements.get(sql) ?? this.opened().prepare(sql);
    this.statements.set(sql, statement);
    try {
      return use(statement);
    } catch (error) {
      // A statement that failed keeps its error.
      this.statements.delete(sql);
      throw error;
    }
  }

  /** libsql panics when a closed database is used. */
  private opened(): Database.Database {
    if (!this.db.open) throw new Error("The journal is closed.");
    return this.db;
  }
}

type Values = (string | number)[];
