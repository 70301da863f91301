// These scripts are plain JavaScript, and most use Node alone, because they run before anything is installed.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * Runs a command in the project's folder. If it fails, so does this process.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.WriteStream} output
 */
export function run(command, args, output = process.stdout) {
  const { status, error } = spawnSync(command, args, { cwd: ROOT, stdio: ["inherit", output, "inherit"] });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs the npm that started this script, which on Windows is not an executable.
 * @param {string[]} args
 * @param {NodeJS.WriteStream} output
 */
export function npm(args, output = process.stdout) {
  const script = process.env.npm_execpath;
  if (script) run(process.execPath, [script, ...args], output);
  else run("npm", args, output);
}
