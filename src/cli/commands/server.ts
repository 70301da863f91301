// The commands of someone who runs a server.
import type { Command } from "commander";
import { oneOf, wholeNumber } from "../options.ts";
import { addLimit, addressList, LIMIT_NAMES, notBlank, pageUrl } from "../serve-options.ts";

export function addServerCommands(program: Command): void {
  program
    .command("serve")
    .description("serve the game, and referee online play")
    .option("--port <n>", "0 takes any free port", wholeNumber(0, 65_535), 8377)
    .option("--host <address>", "0.0.0.0 lets in friends on your network", notBlank, "127.0.0.1")
    .option("--public-url <url>", "the address in links to a game", pageUrl)
    .option("--database <path-or-url>", "a SQLite file or a postgres:// URL (default: in your data folder)", notBlank)
    .option("--trust-proxy <addresses>", "reverse proxies whose X-Forwarded-For is believed", addressList)
    .option("--public", "tighten the limits, for the open internet")
    .option("--no-chat", "switch off the chat at tables")
    .option("--limit <name=n>", `change a limit: ${LIMIT_NAMES.join(", ")}`, addLimit)
    .option(
      "--log-level <level>",
      "debug logs each request",
      oneOf(["trace", "debug", "info", "warn", "error"]),
      "info",
    )
    .action(async (options) => (await import("../serve.ts")).serve(options));

  program
    .command("copy-games")
    .description("copy a server's games to a new database: a backup, or a move to PostgreSQL")
    .option("--from <path-or-url>", "a SQLite file or a postgres:// URL (default: the one that serve uses)", notBlank)
    .requiredOption("--to <path-or-url>", "likewise; it must hold no games", notBlank)
    .action(async (options) => (await import("../copy-games.ts")).copy(options));
}
