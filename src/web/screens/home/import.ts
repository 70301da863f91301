import { RecordError } from "../../../record/error.ts";
import { readRecord } from "../../../record/read.ts";
import { replay } from "../../../record/replay.ts";
import { describeProblem } from "../../../text/errors.ts";
import { describeOtherScore } from "../../../text/records/origin.ts";
import { gameText } from "../../gameText.ts";
import { looksLikeBackup } from "../../saved/backup.ts";
import { saveImported } from "../../saved/games.ts";
import { common } from "../../strings.ts";
import { notify } from "../../ui/notices.tsx";
import { importNotes, importPosition, looksLikePosition } from "../analysis/import.ts";
import { restoreFile } from "../data/restore.ts";
import { strings } from "./strings.ts";

interface Imported {
  ids: string[];
  /** Of a set-up position, which is no game. */
  address?: string;
  /** What the player has to be told. */
  lines: string[];
  failed: boolean;
}

function refuse(file: File, reason: string, imported: Imported): void {
  imported.lines.push(strings.t("games.refused", { file: file.name, reason }));
  imported.failed = true;
}

async function importFile(file: File, imported: Imported): Promise<void> {
  if (await looksLikeBackup(file)) {
    const { restored, text } = await restoreFile(file);
    imported.lines.push(text);
    imported.failed ||= !restored;
    return;
  }
  if (await looksLikePosition(file)) {
    const result = await importPosition(file);
    if ("address" in result) imported.address = result.address;
    else refuse(file, result.refusal, imported);
    return;
  }
  const record = await readRecord(file);
  replay(record);
  imported.ids.push(saveImported(record));
  await importNotes(file);
  const otherScore = describeOtherScore(await gameText(), record);
  // A notice stays when the game opens.
  if (otherScore) notify(otherScore, "error");
}

/** Saves the files that hold a legal game, restores those made by "Save everything", and says what is wrong with others. */
export async function importFiles(files: readonly File[]): Promise<Imported> {
  const imported: Imported = { ids: [], lines: [], failed: false };
  for (const file of files) {
    try {
      await importFile(file, imported);
    } catch (error) {
      const known = error instanceof RecordError;
      const reason = known ? describeProblem(await gameText(), error.problem) : common.t("fileUnreadable");
      refuse(file, reason, imported);
    }
  }
  return imported;
}
