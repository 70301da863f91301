// Puts the server together, starts it and stops it.
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Logger } from "pino";
import { type Addresses, addressesOf } from "./addresses.ts";
import { buildApp } from "./http/app.ts";
import { callersBy } from "./http/callers.ts";
import { DEFAULT_LIMITS, type Limits, PUBLIC_LIMITS } from "./limits.ts";
import { Jobs } from "./platform/jobs.ts";
import { once } from "./platform/once.ts";
import { Outbox } from "./platform/outbox.ts";
import type { Platform, Subject, SubjectParts } from "./platform/subject.ts";
import { Topics } from "./platform/topics.ts";
import { Audience } from "./rooms/audience.ts";
import { Computers } from "./rooms/computers.ts";
import { Games } from "./rooms/games.ts";
import { Rooms } from "./rooms/rooms.ts";
import { sweep } from "./rooms/sweep.ts";
import { Uptime } from "./rooms/uptime.ts";
import { StorageError } from "./storage/errors.ts";
import { GameStore } from "./storage/game-store.ts";
import { Health } from "./storage/health.ts";
import { DatabaseOpenError, isPostgres, openDatabase } from "./storage/open.ts";
import { channelsOf, Peers } from "./storage/peers.ts";
import { CORE_SCHEMA } from "./storage/schema.ts";
import { transact } from "./storage/transactions.ts";
import { SUBJECTS } from "./subjects.ts";

/** The same folder from src/server and from dist/server. */
const PAGE_ROOT = fileURLToPath(new URL("../../dist/web", import.meta.url));

/** How long a stop waits for a client that is still sending. */
const STOP_GRACE_MS = 3000;

export interface ServerOptions {
  port: number;
  host: string;
  /** A SQLite file's path, or a PostgreSQL URL. */
  database: string;
  publicUrl?: string;
  /** The addresses of reverse proxies, whose word on a client's address is taken. */
  trustProxy?: string;
  /** Tightens the limits for the open internet. */
  public?: boolean;
  limits?: Partial<Limits>;
  /** The flags that belong to subjects. */
  settings?: Record<string, unknown>;
  subjects?: readonly Subject[];
  log: Logger;
}

export interface Server {
  addresses: Addresses;
  /** Answers the requests under way, then lets go of everything. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { port, host, database, publicUrl, trustProxy, settings = {}, subjects = SUBJECTS, log } = options;
  const limits = { ...(options.public ? PUBLIC_LIMITS : DEFAULT_LIMITS), ...options.limits };
  const db = await openDatabase(database, [CORE_SCHEMA, ...subjects]);
  const channels = isPostgres(database) ? await channelsOf(db) : undefined;
  const peers = channels && new Peers(database, channels);
  const store = new GameStore(db, channels?.changes);
  const uptime = new Uptime(db);
  const jobs = new Jobs(db, log);
  const outbox = new Outbox(jobs);
  const topics = new Topics(peers);
  const rooms = new Rooms(store, uptime, outbox);
  const audience = new Audience(rooms, peers);
  const computers = new Computers(rooms, log);
  rooms.on("stored", ({ room, summary: { id, status, seats } }, _views, before) => {
    if (!before) log.info({ game: id, seats: seats.length }, "game created");
    if (room.over && status !== before?.status)
      log.info({ game: id, status, scores: seats.map(({ score }) => score) }, "game over");
    computers.wake(room);
  });

  const started: SubjectParts[] = [];
  const callerOf = callersBy(started);
  const addresses = (): Addresses => addressesOf(app.server.address() as AddressInfo);
  const platform: Platform = {
    db,
    transaction: (run, lock) => transact(db, run, lock),
    once: async (request, make, lock) => once(db, request, await callerOf(request), make, lock),
    callerOf,
    games: new Games(rooms),
    jobs,
    topics,
    limits,
    settings,
    log,
    info: () => ({
      ...Object.assign({}, ...started.map(({ info }) => info)),
      online: true,
      publicUrl: publicUrl ?? addresses().network,
      publicUrlGiven: publicUrl !== undefined,
      nameLength: limits["name-length"],
    }),
  };
  for (const subject of subjects) {
    const parts = await Promise.resolve(platform)
      .then((given) => subject.start(given))
      .catch(async (error) => {
        await release();
        throw error instanceof StorageError ? new DatabaseOpenError(database, error) : error;
      });
    for (const [name, consumer] of Object.entries(parts.consumers ?? {}))
      outbox.addConsumer(`${subject.name}/${name}`, consumer);
    for (const [kind, job] of Object.entries(parts.jobs ?? {})) jobs.define(kind, job);
    for (const [kind, topic] of Object.entries(parts.topics ?? {})) topics.define(kind, topic);
    started.push(parts);
  }

  const health = new Health(db);
  const app = await buildApp({
    platform,
    rooms,
    audience,
    topics,
    callerOf,
    subjects: started,
    health,
    trustProxy,
    pageRoot: PAGE_ROOT,
  });

  const stopping = new AbortController();
  const attend = (id: string): Promise<void> => rooms.attend(id, (room) => computers.wake(room));
  function onRecovery(): void {
    audience.rereadAll();
    topics.refreshAll();
  }
  const sweeping = sweep(
    { store, uptime, log, attend, isInHand: (id) => computers.isBusyWith(id), onRecovery },
    stopping.signal,
  );

  async function stop(): Promise<void> {
    const impatience = setTimeout(() => app.server.closeAllConnections(), STOP_GRACE_MS);
    await app.close();
    clearTimeout(impatience);
    stopping.abort();
    await Promise.all([sweeping, jobs.stop()]);
    await release();
  }

  async function release(): Promise<void> {
    await computers.close();
    await Promise.all(started.map((subject) => subject.stop?.()));
    await peers?.close();
    await db.destroy();
  }

  try {
    await app.listen({ port, host });
  } catch (error) {
    await stop();
    throw error;
  }
  jobs.start();
  return { addresses: addresses(), stop };
}
