// Every command and flag. A command's own code is loaded only when it runs.
import { createRequire } from "node:module";
import { Command } from "commander";
import { LEVELS } from "../ai/levels.ts";
import { EXPANSIONS, MAX_PLAYERS, MIN_PLAYERS } from "../rules/types.ts";
import { LANGUAGES } from "../text/i18n.ts";
import { eloBounds, expansionList, oneOf, perSide, seedNumber, wholeNumber } from "./options.ts";
import { addLimit, addressList, LIMIT_NAMES, notBlank, pageUrl } from "./serve-options.ts";

const { version } = createRequire(import.meta.url)("../../package.json");

const EXPANSIONS_HELP = `any of ${EXPANSIONS.join(", ")}, with commas between (default: none)`;
const count = wholeNumber(1, 1_000_000_000);
const threadCount = wholeNumber(1, 64);

export const program: Command = new Command("minster")
  .description("Carcassonne with the German Cathedrals expansion. Unofficial.")
  .version(version)
  .option("--lang <language>", `${LANGUAGES.join(" or ")} (default: the system's)`, oneOf(LANGUAGES))
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError("Add --help to see how to call it.")
  .exitOverride();

program
  .command("serve")
  .description("serve the game, and referee online play")
  .option("--port <n>", "0 takes any free port", wholeNumber(0, 65_535), 8377)
  .option("--host <address>", "0.0.0.0 lets in friends on your network", notBlank, "127.0.0.1")
  .option("--public-url <url>", "the address in links to a game", pageUrl)
  .option("--database <path-or-url>", "a SQLite file or a postgres:// URL (default: in your data folder)", notBlank)
  .option("--trust-proxy <addresses>", "reverse proxies whose X-Forwarded-For is believed", addressList)
  .option("--limit <name=n>", `change a limit: ${LIMIT_NAMES.join(", ")}`, addLimit)
  .option("--log-level <level>", "debug logs each request", oneOf(["trace", "debug", "info", "warn", "error"]), "info")
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("copy-games")
  .description("copy a server's games to a new database: a backup, or a move to PostgreSQL")
  .option("--from <path-or-url>", "a SQLite file or a postgres:// URL (default: the one that serve uses)", notBlank)
  .requiredOption("--to <path-or-url>", "likewise; it must hold no games", notBlank)
  .action(async (options) => (await import("./copy-games.ts")).copy(options));

program
  .command("replay")
  .description("check and score game records")
  .argument("<file...>", "a record or a .jcz file; - is standard input")
  .option("--json", "print one line of JSON a file")
  .option("--trace", "give the number of legal moves and the scores at every move")
  .action(async (files, _, command) => (await import("./replay.ts")).replay(files, command.optsWithGlobals()));

program
  .command("review")
  .description("judge each turn of a game, and tell skill from luck")
  .argument("<file>", "a record or a .jcz file; - is standard input")
  .option("--json", "print JSON")
  .action(async (file, _, command) => (await import("./review.ts")).review(file, command.optsWithGlobals()));

program
  .command("bench")
  .description("time the engine on whole games of random moves")
  .option("--games <n>", "how many to play", count, 100_000)
  .option("--seed <n>", "the same seed plays the same games", seedNumber, 1)
  .option("--expansions <names>", EXPANSIONS_HELP, expansionList)
  .option("--json", "print JSON")
  .action(async (_, command) => (await import("./bench.ts")).bench(command.optsWithGlobals()));

program
  .command("bot")
  .description("be a computer player: answer each line of JSON on standard input with a move")
  .option("--level <name>", LEVELS.join(", "), oneOf(LEVELS), LEVELS[LEVELS.length - 1])
  .option("--threads <n>", "threads to search on, at the strongest level", threadCount, 1)
  .option("--seed <n>", "with --nodes, the same seed gives the same moves (default: random)", seedNumber)
  .option("--nodes <n>", "search this many positions a turn, however long that takes", count)
  .action(async (_, command) => (await import("./bot.ts")).bot(command.optsWithGlobals()));

program
  .command("match")
  .description("play two computer players against each other, on each deck from every seat")
  .argument("<a>", `a level (${LEVELS.join(", ")}), or a command that speaks the bot protocol`)
  .argument("<b>", "its opponent, likewise")
  .option("--games <n>", "rounded up to whole decks (default: 100, or at most 20000 with --sprt)", wholeNumber(1, 1e6))
  .option("--seed <n>", "the same seed deals the same decks (default: random)", seedNumber)
  .option("--time <ms[,ms]>", "time a turn, for both sides or for each (default: 400)", perSide(wholeNumber(1, 3.6e6)))
  .option("--nodes <n[,n]>", "for a level: positions a turn, in place of time", perSide(count))
  .option("--threads <n[,n]>", "for a level: threads to search on (default: 1)", perSide(threadCount))
  .option("--expansions <names>", EXPANSIONS_HELP, expansionList)
  .option("--players <n>", "A takes one seat, and B the others", wholeNumber(MIN_PLAYERS, MAX_PLAYERS), MIN_PLAYERS)
  .option("--jobs <n>", "games at once (default: as many as the processor has room for)", wholeNumber(1, 256))
  .option("--timeout <ms>", "silence after which a bot forfeits (default: 15000 + 10 times its time)", count)
  .option("--sprt <low,high>", "stop once it is clear which of two Elo differences A is nearer", eloBounds)
  .option("--save <folder>", "write each game's record there")
  .option("--json", "print JSON")
  .action(async (a, b, _, command) => (await import("./match.ts")).match([a, b], command.optsWithGlobals()));
