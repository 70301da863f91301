// Kysely on a pool of PostgreSQL connections that gets over a failover at once.
import { type Dialect, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { StorageError } from "./errors.ts";

/** The server gives up just before we do, so that a write is seldom made after its refusal; and it drops a hung process's locks. */
const TIMEOUTS = "set statement_timeout = 9000; set idle_in_transaction_session_timeout = 15000";

/** Faults of the query itself: of its data, a constraint, an earlier statement, or its text. A lack of rights is not. */
const QUERY_FAULT = /^(2[123]|25P02|42(?!501))/;

/** A database that does not answer must refuse a move soon, not hold it for ever. */
export function postgresSettings(url: string): pg.ClientConfig {
  return { connectionString: url, connectionTimeoutMillis: 5000, query_timeout: 10_000, keepAlive: true };
}

export function postgresDialect(url: string): Dialect {
  const pool = new pg.Pool(postgresSettings(url));
  // A broken connection fails the query that uses it. Unheard, it would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));

  // When one connection fails, the others of its generation lead to the same dead or demoted server.
  let generation = 0;
  const generations = new WeakMap<pg.PoolClient, number>();

  function lend(client: pg.PoolClient): PostgresPoolClient {
    let failure: StorageError | undefined;
    async function query(sql: string, parameters: unknown[]): Promise<pg.QueryResult> {
      // A rollback would only wait for its own timeout. Closing the connection rolls back too.
      if (failure) throw failure;
      try {
        return await client.query(sql, parameters);
      } catch (error) {
        if (error instanceof pg.DatabaseError && QUERY_FAULT.test(error.code ?? "")) throw error;
        if (generations.get(client) === generation) generation++;
        failure = new StorageError(error);
        throw failure;
      }
    }
    const release = (discard?: boolean): void => client.release(discard || failure !== undefined);
    return { query: query as unknown as PostgresPoolClient["query"], release };
  }

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch((error) => Promise.reject(new StorageError(error)));
    const born = generations.get(client);
    if (born === generation) return lend(client);
    if (born !== undefined) {
      client.release(true);
      return connect();
    }
    generations.set(client, generation);
    const lent = lend(client);
    await lent.query(TIMEOUTS, []).catch((error) => {
      lent.release(true);
      throw error;
    });
    return lent;
  }

  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}
