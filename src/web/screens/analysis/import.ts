// For the first page, where any file may arrive.

import { MAX_RECORD_BYTES } from "../../../record/read.ts";
import { POSITION_FORMAT } from "../../../study/position.ts";
import { readStudy, type Study } from "../../../study/study.ts";
import { gameText } from "../../gameText.ts";
import { notify } from "../../ui/notices.tsx";
import { addressOf } from "./address.ts";
import { saveStudy } from "./saved.ts";
import { strings } from "./strings.ts";
import { describeFault, isFault } from "./wording.ts";

async function read(file: Blob): Promise<Study | { refusal: string }> {
  try {
    return await readStudy(file);
  } catch (error) {
    if (!isFault(error)) throw error;
    return { refusal: describeFault(await gameText(), error) };
  }
}

export async function looksLikePosition(file: Blob): Promise<boolean> {
  return new RegExp(`"format\\s*"\\s*:\\s*"\\s*${POSITION_FORMAT}`, "i").test(
    await file.slice(0, MAX_RECORD_BYTES).text(),
  );
}

/** Keeps it among the analyses. */
export async function importPosition(file: Blob): Promise<{ address: string } | { refusal: string }> {
  const study = await read(file);
  return "refusal" in study ? study : { address: addressOf("saved", saveStudy(study)) };
}

/** Keeps a record's variations and comments too, and says so. Another program's field of that name is passed over. */
export async function importNotes(file: Blob): Promise<void> {
  const text = await file.text();
  if (!/"analysis"\s*:\s*{/i.test(text) || !/"(variations|comments)"/i.test(text)) return;
  const study = await read(file);
  if ("refusal" in study) return void notify(strings.t("notesLost", study), "error");
  saveStudy(study);
  notify(strings.t("notesKept"));
}
