// What a subject (players, ratings, events ...) gives the server, and what it gets. A game knows no subject.
import type { FastifyRequest } from "fastify";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import type { Logger } from "pino";
import type { ServerInfo } from "../../protocol/games.ts";
import type { Limits } from "../limits.ts";
import type { Games } from "../rooms/games.ts";
import type { Caller } from "../rooms/seats.ts";
import type { Database, Schema, Transaction } from "../storage/schema.ts";
import type { Transact } from "../storage/transactions.ts";
import type { Job, Jobs } from "./jobs.ts";
import type { Consumer } from "./outbox.ts";
import type { Topic, Topics } from "./topics.ts";

export interface Subject extends Schema {
  start(platform: Platform): SubjectParts | Promise<SubjectParts>;
}

export interface SubjectParts {
  routes?: FastifyPluginAsyncZod;
  /** Names the player behind a request or a socket. `token` is its bearer token, which may be a seat's. */
  identify?(request: FastifyRequest, token: string | undefined): Promise<string | undefined>;
  /** Throws a `Rejection` to keep a caller from a game's open seats. */
  beforeJoin?(game: string, caller: Caller): Promise<void>;
  /** By a name that is stored, and so must stay. */
  consumers?: Record<string, Consumer>;
  /** By kind, which is stored too. */
  jobs?: Record<string, Job>;
  /** By the part of a topic's name before the colon. */
  topics?: Record<string, Topic>;
  /** Added to /server.json. */
  info?: Record<string, unknown>;
  stop?(): void | Promise<void>;
}

export interface Platform {
  /** Never to be used inside a transaction: SQLite has one connection, and would wait for itself. */
  db: Database;
  transaction: Transact;
  /**
   * A transaction for a request that makes something. Sent again with the same `Idempotency-Key`, the request gets the
   * first answer and `make` does not run. The answer must be JSON; it is stored encrypted, so it may hold a token.
   */
  once<T>(request: FastifyRequest, make: (tx: Transaction) => Promise<T>, lock?: string): Promise<T>;
  callerOf(request: FastifyRequest): Promise<Caller>;
  games: Games;
  jobs: Pick<Jobs, "schedule" | "cancel">;
  topics: Pick<Topics, "changed" | "publish" | "disconnect">;
  limits: Limits;
  /** The server's flags that belong to subjects, such as `chat` for `--no-chat`. */
  settings: Readonly<Record<string, unknown>>;
  /** Known once the server listens. */
  info(): ServerInfo;
  log: Logger;
}
