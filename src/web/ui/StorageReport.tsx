import { Download, X } from "lucide-react";
import { type JSX, useState, useSyncExternalStore } from "react";
import { useStrings } from "../i18n.ts";
import { discardUnreadable, onStorageChange, storageTrouble } from "../saved/texts.ts";
import { common } from "../strings.ts";
import { Button, IconButton } from "./Button.tsx";
import { ConfirmDialog } from "./Dialog.tsx";
import { download } from "./download.ts";

/** Tells of saved data that cannot be read, and of moves that cannot be saved. */
export function StorageReport(): JSX.Element | null {
  const t = useStrings(common);
  const { unreadable, unsaved } = useSyncExternalStore(onStorageChange, storageTrouble);
  const [dismissed, setDismissed] = useState("");
  const [confirming, setConfirming] = useState(false);
  const text = [
    unsaved && t("storage.unsaved"),
    unreadable.length > 0 && t("storage.unreadable", { count: unreadable.length }),
    unreadable.some(({ newer }) => newer) && t("storage.newer"),
  ]
    .filter(Boolean)
    .join(" ");
  if (text === "" || text === dismissed) return null;
  const saveCopy = (): void => {
    const copy = Object.fromEntries(unreadable.map((item) => [item.key, item.text]));
    download("minster-unreadable.json", JSON.stringify(copy, null, 2));
  };
  const discard = (): void => {
    for (const { key } of unreadable) discardUnreadable(key);
  };
  return (
    <section className="storage-report row" aria-label={t("storage.title")}>
      <p role="alert">{text}</p>
      {unsaved && (
        <Button icon={Download} onClick={async () => (await import("../saved/backup.ts")).downloadBackup()}>
          {t("storage.saveAll")}
        </Button>
      )}
      {unreadable.length > 0 && (
        <>
          <Button icon={Download} onClick={saveCopy}>
            {t("storage.download")}
          </Button>
          <Button onClick={() => setConfirming(true)}>{t("delete")}</Button>
        </>
      )}
      <IconButton icon={X} label={t("close")} onClick={() => setDismissed(text)} />
      {confirming && (
        <ConfirmDialog
          title={t("storage.discardTitle")}
          confirm={t("delete")}
          onConfirm={discard}
          onClose={() => setConfirming(false)}
        >
          {t("storage.discardText")}
        </ConfirmDialog>
      )}
    </section>
  );
}
