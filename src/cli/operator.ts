// `minster reports`, `close-account` and `reset-password`.
import { statSync } from "node:fs";
import { pino } from "pino";
import { dismissReports, type Report, reportsIn } from "../server/chat/reports.ts";
import { Jobs } from "../server/platform/jobs.ts";
import { setPassword } from "../server/players/accounts.ts";
import { type Departure, HANG_UP, SEE_OFF, shutOut } from "../server/players/departure.ts";
import { playerById, playerByName } from "../server/players/players.ts";
import { endSignIns } from "../server/players/sign-ins.ts";
import type { PlayerRow } from "../server/players/tables.ts";
import { requireOurs } from "../server/storage/copy.ts";
import { StorageError } from "../server/storage/errors.ts";
import { DatabaseOpenError, describeLocation, isPostgres, openDatabase, openToRead } from "../server/storage/open.ts";
import type { Database } from "../server/storage/schema.ts";
import { transact } from "../server/storage/transactions.ts";
import { Refused } from "./exit.ts";
import { DEFAULT_DATABASE } from "./serve.ts";
import { print, printJson } from "./terminal.ts";

interface Options {
  database?: string;
}

/** A mistyped path must neither make a database nor add tables to another program's. */
async function inDatabase<T>({ database = DEFAULT_DATABASE }: Options, use: (tx: Database) => Promise<T>): Promise<T> {
  if (!isPostgres(database) && !statSync(database, { throwIfNoEntry: false })?.isFile()) {
    throw new Refused(`There is no database at ${describeLocation(database)}.`);
  }
  try {
    await (await openToRead(database, requireOurs)).destroy();
    const db = await openDatabase(database);
    return await transact(db, use).finally(() => db.destroy());
  } catch (error) {
    throw error instanceof DatabaseOpenError || error instanceof StorageError ? new Refused(error.message) : error;
  }
}

/** The server does the job at once, or when it next starts. */
function askServer(tx: Database, job: string, player: string, payload?: unknown): Promise<void> {
  return new Jobs(tx, pino({ enabled: false })).schedule(tx, job, player, Date.now(), payload);
}

async function findPlayer(db: Database, nameOrId: string): Promise<PlayerRow> {
  const player = (await playerById(db, nameOrId.trim())) ?? (await playerByName(db, nameOrId));
  if (!player) throw new Refused(`No open account has the name or id "${nameOrId}". A guest goes by their id.`);
  return player;
}

function describeReport({ id, at, player, reporter, game, reason, said }: Report): string[] {
  const who = (person: Report["reporter"]): string => (person ? `${person.name} (${person.id})` : "a deleted account");
  return [
    `Report ${id}, ${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`,
    `  About:  ${who(player)}`,
    `  From:   ${who(reporter)}`,
    ...(game ? [`  Game:   ${game}`] : []),
    `  Reason: ${reason}`,
    ...said.map((line) => `  Said:   ${line}`),
    "",
  ];
}

export async function listReports(options: Options & { dismiss?: string[]; json?: boolean }): Promise<void> {
  const reports = await inDatabase(options, async (tx) => {
    const [unknown] = await dismissReports(tx, options.dismiss ?? []);
    if (unknown !== undefined) throw new Refused(`There is no report "${unknown}". None was dismissed.`);
    return reportsIn(tx);
  });
  if (options.json) printJson({ reports });
  else if (reports.length === 0) print("There are no reports.");
  else for (const report of reports) print(...describeReport(report));
}

export async function closeAccount(nameOrId: string, options: Options): Promise<void> {
  const { id, name } = await inDatabase(options, async (tx) => {
    const player = await findPlayer(tx, nameOrId);
    await shutOut(tx, player.id);
    await askServer(tx, SEE_OFF, player.id, { how: "closed" } satisfies Departure);
    return player;
  });
  print(`Closed the account of ${name} (${id}). The server resigns its games.`);
}

export async function resetPassword(nameOrId: string, options: Options): Promise<void> {
  const { name, code } = await inDatabase(options, async (tx) => {
    const player = await findPlayer(tx, nameOrId);
    if (player.spelling === null) throw new Refused(`${player.name} is a guest, and has no password.`);
    await endSignIns(tx, player.id);
    await askServer(tx, HANG_UP, player.id);
    return { name: player.name, code: await setPassword(tx, player.id, null) };
  });
  print(`${name} is signed out everywhere. With this recovery code they can set a new password:`, code);
}
