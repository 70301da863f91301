// The commands that see to a server's players. They work on its database, whether or not the server is running.
import type { Command } from "commander";
import { notBlank } from "../serve-options.ts";

export function addOperatorCommands(program: Command): void {
  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option("--database <path-or-url>", "the server's (default: the one that serve uses)", notBlank);

  command("reports", "list what players have reported, oldest first")
    .option("--dismiss <ids...>", "take these reports off the list first")
    .option("--json", "print one line of JSON")
    .action(async (options) => (await import("../operator.ts")).listReports(options));

  command("close-account", "shut a player out for good, and resign their games")
    .argument("<player>", "a name, or an id")
    .action(async (player, options) => (await import("../operator.ts")).closeAccount(player, options));

  command("reset-password", "end a player's password and sign-ins, and print a recovery code for them")
    .argument("<player>", "a name, or an id")
    .action(async (player, options) => (await import("../operator.ts")).resetPassword(player, options));
}
