// Every command and flag. A command's own code is loaded only when it runs.
import { createRequire } from "node:module";
import { Command } from "commander";
import { LANGUAGES } from "../text/i18n.ts";
import { addComputerCommands } from "./commands/computer.ts";
import { addOperatorCommands } from "./commands/operator.ts";
import { addServerCommands } from "./commands/server.ts";
import { addStudyCommands } from "./commands/study.ts";
import { oneOf } from "./options.ts";

const { version } = createRequire(import.meta.url)("../../package.json");

export const program: Command = new Command("minster")
  .description("Carcassonne with the German Cathedrals expansion. Unofficial.")
  .version(version)
  .option("--lang <language>", `${LANGUAGES.join(" or ")} (default: the system's)`, oneOf(LANGUAGES))
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError("Add --help to see how to call it.")
  .exitOverride();

addServerCommands(program);
addOperatorCommands(program);
addStudyCommands(program);
addComputerCommands(program);
