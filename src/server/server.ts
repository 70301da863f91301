// Puts the server together, starts it and stops it.
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Logger } from "pino";
import { type Addresses, addressesOf } from "./addresses.ts";
import { buildApp } from "./http/app.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { Audience, type Gossip } from "./rooms/audience.ts";
import { Computers } from "./rooms/computers.ts";
import { Rooms } from "./rooms/rooms.ts";
import { sweep } from "./rooms/sweep.ts";
import { Uptime } from "./rooms/uptime.ts";
import { isPostgres, openDatabase } from "./storage/open.ts";
import { Peers } from "./storage/peers.ts";
import { Store } from "./storage/store.ts";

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
  limits?: Partial<Limits>;
  log: Logger;
}

export interface Server {
  addresses: Addresses;
  /** Answers the requests under way, then lets go of everything. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { port, host, database, publicUrl, trustProxy, log } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const db = await openDatabase(database);
  const peers = isPostgres(database) ? new Peers<Gossip>(database) : undefined;
  const store = new Store(db, { notifies: peers !== undefined });
  const uptime = new Uptime(store);
  const rooms = new Rooms(store, uptime);
  const audience = new Audience(rooms, peers);
  const computers = new Computers(rooms, log);
  rooms.on("stored", ({ id, over, rematch, scores }, room) => {
    if (over && !rematch) log.info({ game: id, scores }, "game over");
    computers.wake(room);
  });

  const addresses = (): Addresses => addressesOf(app.server.address() as AddressInfo);
  const app = await buildApp({
    store,
    rooms,
    audience,
    limits,
    log,
    trustProxy,
    pageRoot: PAGE_ROOT,
    info: () => ({
      online: true,
      publicUrl: publicUrl ?? addresses().network,
      publicUrlGiven: publicUrl !== undefined,
      nameLength: limits["name-length"],
    }),
  });

  const stopping = new AbortController();
  const attend = (id: string): Promise<void> => rooms.attend(id, (room) => computers.wake(room));
  const sweeping = sweep({ store, uptime, log, attend, onRecovery: () => audience.rereadAll() }, stopping.signal);

  async function stop(): Promise<void> {
    const impatience = setTimeout(() => app.server.closeAllConnections(), STOP_GRACE_MS);
    await app.close();
    clearTimeout(impatience);
    stopping.abort();
    await Promise.all([sweeping, computers.close(), peers?.close()]);
    await db.destroy();
  }

  try {
    await app.listen({ port, host });
  } catch (error) {
    await stop();
    throw error;
  }
  return { addresses: addresses(), stop };
}
