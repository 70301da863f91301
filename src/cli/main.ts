#!/usr/bin/env node
import { CommanderError } from "commander";
import { REFUSED, Refused, WRONG_CALL } from "./exit.ts";
import { program } from "./program.ts";
import { warn } from "./terminal.ts";

function fail(error: unknown): never {
  warn(error instanceof Refused ? error.message : `Minster stopped unexpectedly. ${error}`);
  process.exit(REFUSED);
}

// A reader such as `head` that has seen enough is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit() : fail(error)));
process.on("uncaughtException", fail);

try {
  await program.parseAsync();
} catch (error) {
  // Commander has printed its help or its complaint already.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  else fail(error);
}
