// Servers for one test: in this process, or the built command in a process of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { startServer } from "../../src/server/server.ts";
import { connect } from "./client.ts";

export const MINSTER = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export function newSqliteFile() {
  const folder = mkdtempSync(join(tmpdir(), "minster-games-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "games.sqlite");
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function serveHere({ database = newSqliteFile(), ...options } = {}) {
  const log = pino({ level: "silent" });
  const server = await startServer({ port: 0, host: "127.0.0.1", database, log, ...options });
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= server.stop());
  onTestFinished(stop);
  return { ...connect(server.addresses.local), stop };
}

/** `shell` runs before the server, in the shell that then becomes it. */
export async function spawnServer({ database = newSqliteFile(), port = 0, flags = [], shell } = {}) {
  const command = [process.execPath, MINSTER, "serve", "--port", port, "--database", database, ...flags];
  const child = shell
    ? spawn("sh", ["-c", `${shell}; exec "$@"`, "sh", ...command])
    : spawn(command[0], command.slice(1));
  const closed = once(child, "close");
  async function kill(signal = "SIGKILL") {
    child.kill(signal);
    return (await closed)[0];
  }
  onTestFinished(() => kill());

  const output = { stdout: "", stderr: "" };
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  const url = await new Promise((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      output.stdout += chunk;
      const address = /running at (\S+)\n/.exec(output.stdout);
      if (address) resolve(address[1]);
    });
    closed.then(([status]) => reject(new Error(`The server ended with status ${status}: ${output.stderr}`)));
  });
  return { ...connect(url), output, kill };
}
