/** The store's database on PostgreSQL, which several servers can share. */

import postgres from "postgres";
import { HostError, reasonOf, Refusal } from "../failures.ts";
import type { Database, Sql, Value, Work } from "./database.ts";

/** Any number will do, so long as every server uses the same. */
const WRITER_LOCK = 0x5377_7276;
const CONNECT_SECONDS = 5;
const WAIT_SECONDS = 10;
const BIGINT = 20;
const NAME = "The database at DATABASE_URL";

/**
 * A server that freezes in mid-write must not hold the others' lock for ever. The limit is set in
 * each transaction, since PgBouncer refuses it at the start of a connection.
 */
const BEGIN_WRITE = `begin isolation level read committed;
  set local idle_in_transaction_session_timeout = '60s';
  select pg_advisory_xact_lock(${WRITER_LOCK})`;

/** Numbers the `?`s, and drops the one clause that only SQLite has. */
function translate(text: string): string {
  let count = 0;
  return text.replace(/\?/g, () => `$${++count}`).replace(/ without rowid$/, "");
}

/** It connects at the first query. Throws a `HostError` for an address that cannot be used. */
export function connectionPool(url: string): postgres.Sql<{ bigint: number }> {
  try {
    return postgres(url, {
      max: 5,
      connect_timeout: CONNECT_SECONDS,
      queue_timeout: WAIT_SECONDS,
      query_timeout: 3 * WAIT_SECONDS,
      backoff: () => 0.2,
      onnotice: () => {},
      types: { bigint: { to: BIGINT, from: [BIGINT], parse: Number, serialize: String } },
    });
  } catch (error) {
    throw new HostError(`${NAME}: ${reasonOf(error)}.`);
  }
}

/**
 * Prepared statements take about twice as many runs a second, but a pooler may give the next transaction another
 * session, which lacks them. A pooler is known by greeting its clients with a made-up process id.
 */
async function isDirect(connection: postgres.ReservedSql<{ bigint: number }>): Promise<boolean> {
  const rows = await connection.unsafe("select pg_backend_pid() as pid");
  return rows[0].pid === rows.state.pid;
}

export function openPostgres(url: string): Database {
  const pool = connectionPool(url);
  let direct: boolean | undefined;

  function fail(error: unknown): never {
    if (error instanceof Refusal || error instanceof HostError) throw error;
    throw new HostError(`${NAME}: ${reasonOf(error)}.`);
  }

  /** The driver's own `begin` would fail a whole batch for an error that a savepoint undid. */
  async function transact<Result>(begin: string, work: Work<Result>): Promise<Result> {
    using connection = await pool.reserve().catch(fail);
    const prepare = direct ??= await isDirect(connection).catch(fail);
    const sql: Sql = <Row>(text: string, ...values: Value[]) =>
      connection.unsafe<Row[]>(translate(text), values, { prepare }).catch(fail);
    try {
      await sql(begin);
      const result = await work(sql);
      await sql("commit");
      return result;
    } catch (error) {
      await sql("rollback").catch(() => {});
      throw error;
    }
  }

  return {
    name: NAME,
    read: (work) => transact("begin isolation level repeatable read read only", work),
    write: (work) => transact(BEGIN_WRITE, work),
    async tables(sql): Promise<string[]> {
      const rows = await sql<{ tablename: string }>(
        "select tablename from pg_tables where schemaname = current_schema()",
      );
      return rows.map(({ tablename }) => tablename);
    },
    scrub: () => Promise.resolve(),
    close: () => pool.end({ timeout: WAIT_SECONDS }),
  };
}
