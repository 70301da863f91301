// A real PostgreSQL of the test's own, in a temporary folder.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, vi } from "vitest";
import { findPostgres } from "../../scripts/programs.js";
import { freePort } from "./servers.ts";

const NOBODY = 65534;

export function postgresForThisFile() {
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  let folder: string;
  let port: number;
  let server: ChildProcess;
  let databases = 0;
  const url = (database) => `postgres://minster:sesame@127.0.0.1:${port}/${database}`;

  async function query(location, sql) {
    const client = new pg.Client(location);
    client.on("error", () => {});
    await client.connect();
    return client.query(sql).finally(() => client.end());
  }

  async function start() {
    // No test cuts the power, and recovery would spend many seconds on syncing every file.
    const flags = ["-D", folder, "-h", "127.0.0.1", "-p", port, "-k", "", "-c", "fsync=off"];
    server = spawn(join(findPostgres(), "postgres"), flags, { ...user, cwd: folder, stdio: "ignore" });
    await vi.waitFor(() => query(url("postgres"), "select 1"), { timeout: 60_000, interval: 100 });
  }

  /** With no shutdown, as in a crash. */
  async function stop() {
    if (server.kill("SIGQUIT")) await once(server, "exit");
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "minster-postgres-"));
    if (user) chownSync(folder, user.uid, user.gid);
    const flags = ["-D", folder, "-U", "minster", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
    execFileSync(join(findPostgres(), "initdb"), flags, { ...user, cwd: folder, stdio: "pipe" });
    port = await freePort();
    await start();
  });

  afterAll(async () => {
    await stop();
    rmSync(folder, { recursive: true });
  });

  async function newDatabase(settings = "") {
    const name = `games${++databases}`;
    await query(url("postgres"), `create database ${name} ${settings}`);
    return url(name);
  }

  return { start, stop, query, newDatabase };
}
