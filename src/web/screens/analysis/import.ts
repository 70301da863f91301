// For the first page, where any file may arrive.
import { POSITION_FORMAT } from "../../../study/position.ts";
import { readStudy, type Study } from "../../../study/study.ts";
import { gameText } from "../../gameText.ts";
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

/** Keeps a position among the analyses. Undefined if the file is none. */
export async function importPosition(file: Blob): Promise<{ address: string } | { refusal: string } | undefined> {
  if (!(await file.text()).toLowerCase().includes(`"${POSITION_FORMAT}"`)) return undefined;
  const study = await read(file);
  return "refusal" in study ? study : { address: addressOf("saved", saveStudy(study)) };
}

/** Keeps a record's variations and comments too, and says so. Another program's field of that name is passed over. */
export async function importNotes(file: Blob): Promise<string | undefined> {
  if (!/"analysis"\s*:/i.test(await file.text())) return undefined;
  const study = await read(file);
  if ("refusal" in study) return undefined;
  saveStudy(study);
  return strings.t("notesKept");
}
