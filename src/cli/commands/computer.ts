// The commands in which the computer thinks, or programs play.
import type { Command } from "commander";
import { LEVELS } from "../../ai/levels.ts";
import { EXPANSIONS, MAX_PLAYERS, MIN_PLAYERS } from "../../rules/types.ts";
import { eloBounds, expansionList, oneOf, perSide, seedNumber, wholeNumber } from "../options.ts";

import { notBlank } from "../serve-options.ts";

const EXPANSIONS_HELP = `any of ${EXPANSIONS.join(", ")}, with commas between (default: none)`;
const count = wholeNumber(1, 1_000_000_000);
const threadCount = wholeNumber(1, 64);

export function addComputerCommands(program: Command): void {
  program
    .command("analyse")
    .description("rank the turns for the tile in hand at the end of a record")
    .argument("<file>", "a record with a tile in hand; - is standard input")
    .option("--time <ms>", "how long to think", wholeNumber(1, 86_400_000), 3000)
    .option("--json", "print JSON")
    .action(async (file, _, command) => (await import("../analyse.ts")).analyse(file, command.optsWithGlobals()));

  program
    .command("bench")
    .description("time the engine on whole games of random moves")
    .option("--games <n>", "how many to play", count, 100_000)
    .option("--seed <n>", "the same seed plays the same games", seedNumber, 1)
    .option("--expansions <names>", EXPANSIONS_HELP, expansionList)
    .option("--json", "print JSON")
    .action(async (_, command) => (await import("../bench.ts")).bench(command.optsWithGlobals()));

  program
    .command("bot")
    .description("be a computer player: answer each line of JSON on standard input with a move")
    .option("--level <name>", LEVELS.join(", "), oneOf(LEVELS), LEVELS[LEVELS.length - 1])
    .option("--threads <n>", "threads to search on, at the strongest level", threadCount, 1)
    .option("--seed <n>", "with --nodes, the same seed gives the same moves (default: random)", seedNumber)
    .option("--nodes <n>", "search this many positions a turn, however long that takes", count)
    .action(async (_, command) => (await import("../bot.ts")).bot(command.optsWithGlobals()));

  program
    .command("match")
    .description("play two computer players against each other, on each deck from every seat")
    .argument("<a>", `a level (${LEVELS.join(", ")}), or a command that speaks the bot protocol`, notBlank)
    .argument("<b>", "its opponent, likewise", notBlank)
    .option(
      "--games <n>",
      "rounded up to whole decks (default: 100, or at most 20000 with --sprt)",
      wholeNumber(1, 1e6),
    )
    .option("--seed <n>", "the same seed deals the same decks (default: random)", seedNumber)
    .option(
      "--time <ms[,ms]>",
      "time a turn, for both sides or for each (default: 400)",
      perSide(wholeNumber(1, 3.6e6)),
    )
    .option("--nodes <n[,n]>", "for a level: positions a turn, in place of time", perSide(count))
    .option("--threads <n[,n]>", "for a level: threads to search on (default: 1)", perSide(threadCount))
    .option("--expansions <names>", EXPANSIONS_HELP, expansionList)
    .option("--players <n>", "A takes one seat, and B the others", wholeNumber(MIN_PLAYERS, MAX_PLAYERS), MIN_PLAYERS)
    .option("--jobs <n>", "games at once (default: as many as the processor has room for)", wholeNumber(1, 256))
    .option("--timeout <ms>", "silence after which a bot forfeits (default: 15000 + 10 times its time)", count)
    .option("--sprt <low,high>", "stop once it is clear which of two Elo differences A is nearer", eloBounds)
    .option("--no-luck", "do not also give the result with the luck of the draws taken out, which takes 2 s a game")
    .option("--save <folder>", "write each game's record there")
    .option("--json", "print JSON")
    .action(async (a, b, _, command) => (await import("../match.ts")).match([a, b], command.optsWithGlobals()));
}
