// The commands that read a game.
import type { Command } from "commander";

export function addStudyCommands(program: Command): void {
  program
    .command("replay")
    .description("check and score game records")
    .argument("<file...>", "a record, a .jcz file or a Board Game Arena log; - is standard input")
    .option("--json", "print one line of JSON a file")
    .option("--trace", "give the number of legal moves and the scores at every move")
    .action(async (files, _, command) => (await import("../replay.ts")).replay(files, command.optsWithGlobals()));

  program
    .command("review")
    .description("judge each turn of a game, and tell skill from luck")
    .argument("<file>", "a record, a .jcz file or a Board Game Arena log; - is standard input")
    .option("--json", "print JSON")
    .action(async (file, _, command) => (await import("../review.ts")).review(file, command.optsWithGlobals()));
}
