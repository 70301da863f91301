import { RecordError } from "../../record/error.ts";
import { readRecord } from "../../record/read.ts";
import { replay } from "../../record/replay.ts";
import { describeProblem } from "../../text/errors.ts";
import { gameText } from "../gameText.ts";
import { common } from "../strings.ts";
import { saveImported } from "./games.ts";

interface Imported {
  ids: string[];
  refused: { file: string; reason: string }[];
}

/** Saves the files that hold a legal game, and says what is wrong with the others. */
export async function importFiles(files: readonly File[]): Promise<Imported> {
  const imported: Imported = { ids: [], refused: [] };
  for (const file of files) {
    try {
      const record = await readRecord(file);
      replay(record);
      imported.ids.push(saveImported(record));
    } catch (error) {
      const known = error instanceof RecordError;
      const reason = known ? describeProblem(await gameText(), error.problem) : common.t("fileUnreadable");
      imported.refused.push({ file: file.name, reason });
    }
  }
  return imported;
}
