import { MAX_BACKUP_BYTES, restoreBackup } from "../../saved/backup.ts";
import { strings } from "./strings.ts";

export interface RestoreReport {
  restored: boolean;
  text: string;
}

/** Restores a file, and says what came of it. */
export async function restoreFile(file: File): Promise<RestoreReport> {
  const { t } = strings;
  const outcome = await restoreBackup(file).catch(() => "unopened" as const);
  if (typeof outcome === "string") {
    const reason = t(`fault.${outcome}`, { megabytes: MAX_BACKUP_BYTES / 1e6 });
    return { restored: false, text: `${t("refused", { file: file.name })} ${reason}` };
  }
  const fates = (["added", "updated", "kept", "unreadable"] as const).filter((fate) => outcome[fate] > 0);
  const sentences = fates.map((fate) => t(`fate.${fate}`, { count: outcome[fate] }));
  return { restored: true, text: sentences.join(" ") || t("fate.none") };
}
