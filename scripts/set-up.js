// Installs and builds, each only when it is out of date. Both report on standard error, where `npm pack` wants it.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { npm, ROOT } from "./run.js";

const SOURCES = ["src", "package-lock.json", "tsconfig.json", "tsconfig.node.json", "vite.config.ts"];
const PRODUCTS = ["dist/cli/main.js", "dist/web/index.html"];

/**
 * When a file, or anything in a folder, last changed: 0 if it is missing.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(join(ROOT, path)).map((name) => changedAt(join(path, name))));
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version: string, optional?: boolean, devOptional?: boolean }>}
 */
function packagesIn(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

export function installIfStale() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const isMissing = Object.entries(packagesIn("package-lock.json")).some(
    ([path, { version, optional, devOptional }]) =>
      path !== "" && !optional && !devOptional && installed[path]?.version !== version,
  );
  // No dependency needs its install script, and ours would build. The flags of an npm that calls us are undone.
  if (isMissing) npm(["ci", "--include=dev", "--ignore-scripts", "--no-global", "--no-dry-run"], process.stderr);
}

export function buildIfStale() {
  const isStale = Math.min(...PRODUCTS.map(changedAt)) < Math.max(...SOURCES.map(changedAt));
  if (isStale) npm(["run", "build"], process.stderr);
}
