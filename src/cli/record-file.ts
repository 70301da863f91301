// Opens the records named on the command line, and reports those that are refused.
import { createReadStream } from "node:fs";
import { RecordError } from "../record/error.ts";
import { readRecord } from "../record/read.ts";
import type { GameRecord } from "../record/record.ts";
import { describeProblem } from "../text/errors.ts";
import { describeOtherScore } from "../text/records/origin.ts";
import { REFUSED } from "./exit.ts";
import type { CliText } from "./language.ts";
import { printJson, warn } from "./terminal.ts";

/** The `error` of the JSON output. */
export interface ErrorReport {
  code: string;
  message: string;
  move?: number;
  /** For an illegal move: the code of the rule that it breaks. */
  reason?: string;
}

/** `-` is standard input. With `t`, it warns if another site's log has scores that are not ours. */
export async function readRecordFile(file: string, t?: CliText): Promise<GameRecord> {
  const record = await readRecord(file === "-" ? process.stdin : createReadStream(file));
  const difference = t && describeOtherScore(t, record);
  if (difference) warn(`${file}: ${difference}`);
  return record;
}

/** Throws the error on if the input is not to blame for it. */
export function errorReport(t: CliText, error: unknown): ErrorReport {
  if (error instanceof RecordError) {
    const { code, move, problem } = error;
    const reason = "refusal" in problem ? problem.refusal.code : undefined;
    return { code, message: describeProblem(t, problem), move, reason };
  }
  if (!(error instanceof Error && "code" in error)) throw error;
  return { code: "unreadable-file", message: t([`file.${error.code}`, "file.other"], { cause: error.message }) };
}

export function refuseFile(t: CliText, file: string, error: unknown, json = false): void {
  const report = errorReport(t, error);
  if (json) printJson({ error: report });
  else warn(`${file}: ${report.message}`);
  process.exitCode = REFUSED;
}
