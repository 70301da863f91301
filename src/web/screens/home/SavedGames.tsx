import { ClipboardPaste, Upload } from "lucide-react";
import { type JSX, lazy, Suspense, useRef, useState } from "react";
import { useLocation } from "wouter";
import { useStrings } from "../../i18n.ts";
import { savedGames } from "../../saved/games.ts";
import { useEntries } from "../../storage.ts";
import { Button } from "../../ui/Button.tsx";
import { strings } from "./strings.ts";

// The rows need the engine and its words, which a newcomer's first page does without.
const SavedRows = lazy(() => import("./SavedRows.tsx"));
const PasteDialog = lazy(() => import("../paste/PasteDialog.tsx"));

interface Report {
  lines: string[];
  failed: boolean;
}

/** The local games, and the way to import one. With `toReview` they open in the review. */
export function SavedGames({ toReview }: { toReview?: boolean }): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const games = useEntries(savedGames).toSorted((a, b) => b.value.playedAt - a.value.playedAt);
  const [report, setReport] = useState<Report>();
  const picker = useRef<HTMLInputElement>(null);

  const [pasting, setPasting] = useState(false);

  const take = async (files: File[]): Promise<Report> => {
    const { importFiles } = await import("./import.ts");
    const { ids, address, ...told } = await importFiles(files);
    if (files.length === 1 && ids.length === 1) navigate(`/${toReview ? "review" : "play"}/${ids[0]}`);
    if (files.length === 1 && address) navigate(address);
    return told;
  };
  const open = async (input: HTMLInputElement): Promise<void> => {
    const files = [...(input.files ?? [])];
    input.value = "";
    setReport(await take(files));
  };
  const paste = async (file: File): Promise<string | undefined> => {
    const told = await take([file]);
    if (told.failed) return told.lines.join("\n");
    setPasting(false);
    setReport(told);
  };

  return (
    <section className="card stack" aria-labelledby="home-games">
      <div className="row home-games-head">
        <h2 id="home-games">{t(toReview ? "games.toReview" : "games.title")}</h2>
        <Button icon={Upload} onClick={() => picker.current?.click()}>
          {t("games.import")}
        </Button>
        <Button icon={ClipboardPaste} onClick={() => setPasting(true)}>
          {t("games.paste")}
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".json,.jcz,.txt"
          data-import
          multiple
          hidden
          onChange={({ target }) => open(target)}
        />
      </div>
      {report && report.lines.length > 0 && (
        <p className="note" data-tone={report.failed ? "bad" : "good"} role="alert">
          {report.lines.join("\n")}
        </p>
      )}
      {games.length === 0 ? (
        <p className="muted">{t("games.none")}</p>
      ) : (
        <Suspense>
          <SavedRows games={games} toReview={toReview} />
        </Suspense>
      )}
      <Suspense>{pasting && <PasteDialog onFile={paste} onClose={() => setPasting(false)} />}</Suspense>
    </section>
  );
}
