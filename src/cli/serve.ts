// `minster serve`: the game server.
import { join } from "node:path";
import envPaths from "env-paths";
import { pino } from "pino";
import type { Addresses } from "../server/addresses.ts";
import type { Limits } from "../server/limits.ts";
import { type Server, type ServerOptions, startServer } from "../server/server.ts";
import { DatabaseOpenError, describeLocation } from "../server/storage/open.ts";
import { Refused } from "./exit.ts";

export interface ServeOptions {
  port: number;
  host: string;
  publicUrl?: string;
  database?: string;
  trustProxy?: string;
  public?: boolean;
  limit?: Partial<Limits>;
  logLevel: string;
}

export const DEFAULT_DATABASE = join(envPaths("minster", { suffix: "" }).data, "games.sqlite");

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: "another program is using that port. Choose another with --port",
  EACCES: "that port needs special rights. Choose one above 1023 with --port",
  EADDRNOTAVAIL: "that is not an address of this machine. Check --host",
  ENOTFOUND: "that name is unknown. Check --host",
};

async function start(options: ServerOptions): Promise<Server> {
  try {
    return await startServer(options);
  } catch (error) {
    if (error instanceof DatabaseOpenError) throw new Refused(error.message);
    const fault = LISTEN_FAULTS[(error as NodeJS.ErrnoException).code ?? ""];
    throw fault ? new Refused(`Cannot listen on ${options.host}, port ${options.port}: ${fault}.`) : error;
  }
}

function welcome({ local, network }: Addresses, publicUrl: string | undefined, database: string): string {
  const friends = publicUrl ?? network;
  return [
    "",
    `  Minster is running at ${local}`,
    "",
    friends ? `  Friends can join at ${friends}` : "  Only this machine can reach it; --host 0.0.0.0 lets friends in.",
    `  Online games are kept in ${describeLocation(database)}`,
    "  Ctrl+C stops the server.",
    "",
  ].join("\n");
}

export async function serve({ database = DEFAULT_DATABASE, limit, logLevel, ...options }: ServeOptions): Promise<void> {
  // A log on a full disk must not end the games.
  process.stderr.on("error", () => {});
  const log = pino({ level: logLevel }, process.stderr);
  const server = await start({ ...options, database, limits: limit, settings: options, log });
  // The handlers stay, since npm passes on a Ctrl+C that the terminal has already sent.
  const signal = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  console.log(welcome(server.addresses, options.publicUrl, database));

  log.info({ signal: await signal }, "stopping");
  await server.stop();
}
