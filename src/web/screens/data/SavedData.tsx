// Everything that this browser keeps, to save as one file and to restore.
import { Download, House, ShieldCheck, Upload } from "lucide-react";
import { type JSX, useEffect, useRef, useState } from "react";
import { useStrings } from "../../i18n.ts";
import { downloadBackup } from "../../saved/backup.ts";
import { askToKeepStorage, isStorageKept } from "../../saved/persistence.ts";
import { common } from "../../strings.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { type RestoreReport, restoreFile } from "./restore.ts";
import { strings } from "./strings.ts";

function Persistence(): JSX.Element {
  const t = useStrings(strings);
  const [state, setState] = useState<"kept" | "unpromised" | "declined">();
  useEffect(() => void isStorageKept().then((kept) => setState(kept ? "kept" : "unpromised")), []);
  const ask = async (): Promise<void> => setState((await askToKeepStorage()) ? "kept" : "declined");
  return (
    <section className="card stack">
      <h2>{t("keeping.title")}</h2>
      <p aria-live="polite">{state && t(`keeping.${state}`)}</p>
      {state === "unpromised" && (
        <div className="row">
          <Button icon={ShieldCheck} onClick={ask}>
            {t("keeping.ask")}
          </Button>
        </div>
      )}
    </section>
  );
}

export default function SavedData(): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const picker = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<RestoreReport>();
  const restore = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) setReport(await restoreFile(file));
  };
  return (
    <Page title={tCommon("storage.title")}>
      <section className="card stack">
        <h2>{t("file.title")}</h2>
        <p>{t("file.text")}</p>
        <div className="row">
          <Button variant="primary" icon={Download} onClick={downloadBackup}>
            {tCommon("storage.saveAll")}
          </Button>
          <Button icon={Upload} onClick={() => picker.current?.click()}>
            {t("file.restore")}
          </Button>
          <input ref={picker} type="file" accept=".json" hidden onChange={({ target }) => restore(target)} />
        </div>
        {report && (
          <div className="note row" data-tone={report.restored ? "good" : "bad"}>
            <p role="alert">{report.text}</p>
            {report.restored && (
              <LinkButton href="/" icon={House}>
                {t("toGames")}
              </LinkButton>
            )}
          </div>
        )}
        <p className="muted">{t("file.private")}</p>
      </section>
      <Persistence />
    </Page>
  );
}
