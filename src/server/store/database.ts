/** What the store asks of SQLite and of PostgreSQL. All other SQL is the same for both. */

export type Value = string | number | null;

/** Runs one statement, with a value for each `?`. Throws a `HostError` if the database fails. */
export type Sql = <Row = never>(text: string, ...values: Value[]) => Promise<Row[]>;

/** It must wait for nothing but its own statements, since it holds a transaction open. */
export type Work<Result> = (sql: Sql) => Promise<Result>;

export interface Database {
  /** Which database this is, for messages. It holds no password. */
  readonly name: string;
  /** Runs the work on one snapshot. */
  read<Result>(work: Work<Result>): Promise<Result>;
  /** Runs the work as the only writer in any process, and resolves once it is safe on disk. */
  write<Result>(work: Work<Result>): Promise<Result>;
  /** The names of the tables. */
  tables(sql: Sql): Promise<string[]>;
  /** Wipes what is left of deleted rows in the database's own files, as far as it can. */
  scrub(): Promise<void>;
  /** Throws a `HostError` if a file has been deleted or replaced since it was opened. */
  refuseMoved?(): Promise<void>;
  close(): Promise<void>;
}
