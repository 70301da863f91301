// Installs and builds, each only when it is out of date.
import { readdirSync, statSync } from "node:fs";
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

export function installIfStale() {
  if (changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json")) return;
  // No dependency needs its install script, and ours would build, which the callers see to.
  npm("ci", "--include=dev", "--ignore-scripts");
}

export function buildIfStale() {
  if (Math.min(...PRODUCTS.map(changedAt)) < Math.max(...SOURCES.map(changedAt))) npm("run", "build");
}
