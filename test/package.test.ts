// The package as others get it: installed outside the checkout, with none of the development tools.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { conformanceGames } from "./conformance-games.ts";
import { scratchFolder } from "./minster.ts";

const ROOT = join(import.meta.dirname, "..");
const TIMEOUT_MS = 900_000;

async function run(cwd, command, ...args) {
  // Vitest's NODE_ENV would make a development build of the page.
  const env = { ...process.env, NODE_ENV: undefined };
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

async function tarball() {
  const folder = scratchFolder();
  // Without its scripts, which might rebuild under the other tests. The install from git runs them.
  const name = await run(ROOT, "npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", folder);
  return join(folder, name.trim());
}

async function gitUrl() {
  const folder = scratchFolder();
  const filter = (path) => !["node_modules", "dist", ".git"].includes(basename(path));
  cpSync(ROOT, folder, { recursive: true, filter });
  const settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgsign=false"].flatMap((line) => [
    "-c",
    line,
  ]);
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Test"]]) await run(folder, "git", ...settings, ...args);
  return `git+${pathToFileURL(folder)}`;
}

async function serve(folder, command) {
  const args = ["serve", "--port", "0", "--database", "games.sqlite"];
  const server = spawn(command, args, { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  const closed = once(server, "exit");
  onTestFinished(async () => {
    server.kill();
    await closed;
  });
  for await (const line of createInterface({ input: server.stdout })) {
    const address = line.match(/http:\/\/\S+/)?.[0];
    if (address) return address;
  }
  throw new Error("The server ended without printing an address.");
}

test.each([
  ["npm pack", tarball],
  ["a git URL", gitUrl],
])(
  "installed from %s, it scores a game and serves the page",
  async (_source, makeSource) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "package.json"), "{}");
    await run(folder, "npm", "install", "--prefer-offline", "--no-audit", await makeSource());
    const command = join(folder, "node_modules/.bin/minster");

    const [game] = conformanceGames("cathedrals");
    writeFileSync(join(folder, "game.json"), JSON.stringify(game));
    expect(JSON.parse(await run(folder, command, "replay", "game.json", "--json", "--trace"))).toEqual(game.expected);

    const program = 'import { Game } from "minster"; console.log(String(new Game({ players: 2 }).tilesLeft))';
    expect(await run(folder, process.execPath, "--input-type=module", "--eval", program)).toBe("71\n");

    const address = await serve(folder, command);
    const page = await (await fetch(address)).text();
    const script = await fetch(new URL(page.match(/<script type="module"[^>]* src="([^"]+)"/)[1], address));
    expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
  },
  TIMEOUT_MS,
);
