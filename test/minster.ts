// Runs the built command, as a user would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

const MAIN = join(import.meta.dirname, "../dist/cli/main.js");

interface Outcome {
  status: number;
  stdout: string;
  stderr: string;
}

export async function minster(args: string[], input = "", env: NodeJS.ProcessEnv = {}): Promise<Outcome> {
  const child = spawn(process.execPath, [MAIN, ...args], { env: { ...process.env, LC_ALL: "C", ...env } });
  // A command may refuse its input before it has read it all.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status, stdout, stderr };
}

export function jsonLines(output: string) {
  return output
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "minster-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
