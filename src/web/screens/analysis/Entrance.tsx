// The ways to the analysis board, and the analyses that are kept.
import "./analysis.css";
import { Microscope, Shapes, SlidersHorizontal, Trash2, Upload } from "lucide-react";
import { type JSX, useRef, useState } from "react";
import { Link, useLocation } from "wouter";
import { DEFAULT_RULES, type Expansion, MIN_PLAYERS, type Rules } from "../../../rules/types.ts";
import { readStudy } from "../../../study/study.ts";
import { expansionName } from "../../../text/names.ts";
import { useDates } from "../../dates.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { useEntries } from "../../storage.ts";
import { common } from "../../strings.ts";
import { Button, IconButton, LinkButton } from "../../ui/Button.tsx";
import { ConfirmDialog, Dialog } from "../../ui/Dialog.tsx";
import { Page } from "../../ui/Page.tsx";
import { RulesFields } from "../setup/RulesFields.tsx";
import { addressOf, linkAddress } from "./address.ts";
import { PlayerCount } from "./PlayerCount.tsx";
import { emptyRecord, savedStudies, saveStudy } from "./saved.ts";
import { strings } from "./strings.ts";
import { describeFault, isFault } from "./wording.ts";

function EmptyBoard(): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const [players, setPlayers] = useState(MIN_PLAYERS);
  const [rules, setRules] = useState<{ expansions: Expansion[]; rules: Rules }>({
    expansions: [],
    rules: DEFAULT_RULES,
  });
  const [choosing, setChoosing] = useState(false);
  const open = (
    <LinkButton variant="primary" icon={Microscope} href={linkAddress(emptyRecord({ players, ...rules }))}>
      {t("entrance.open")}
    </LinkButton>
  );
  const names = rules.expansions.map((expansion) => expansionName(words, expansion));
  return (
    <section className="card stack">
      <h2>{t("entrance.empty")}</h2>
      <p className="muted">{t("entrance.terms", { players, expansions: names.join(", ") || t("entrance.base") })}</p>
      <div className="row">
        {open}
        <Button icon={SlidersHorizontal} onClick={() => setChoosing(true)}>
          {t("entrance.rules")}
        </Button>
      </div>
      {choosing && (
        <Dialog title={t("entrance.rules")} onClose={() => setChoosing(false)} actions={open}>
          <PlayerCount value={players} onChange={setPlayers} />
          <RulesFields value={rules} onChange={setRules} />
        </Dialog>
      )}
    </section>
  );
}

function Kept(): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const dates = useDates();
  const [, navigate] = useLocation();
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const [doomed, setDoomed] = useState<{ id: string; name: string }>();
  const entries = useEntries(savedStudies).toSorted((a, b) => b.value.changedAt - a.value.changedAt);
  const importFrom = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    try {
      navigate(addressOf("saved", saveStudy(await readStudy(file))));
    } catch (error) {
      setRefusal(`${file.name}: ${isFault(error) ? describeFault(words, error) : common.t("fileUnreadable")}`);
    }
  };
  return (
    <section className="card stack">
      <h2>{t("entrance.kept")}</h2>
      {entries.length === 0 && <p className="muted">{t("entrance.none")}</p>}
      <ul className="analysis-kept plain-list">
        {entries.map(({ id, value: { file, changedAt } }) => {
          const name = file.title || file.players.join(" – ");
          return (
            <li key={id}>
              <Link href={addressOf("saved", id)}>
                <b>{name}</b> <small className="muted">{dates.moment(changedAt)}</small>
              </Link>
              <IconButton
                icon={Trash2}
                label={t("entrance.delete", { name })}
                onClick={() => setDoomed({ id, name })}
              />
            </li>
          );
        })}
      </ul>
      <div className="row">
        <Button icon={Upload} onClick={() => picker.current?.click()}>
          {t("entrance.import")}
        </Button>
      </div>
      <input ref={picker} type="file" accept=".json,.jcz,.txt" hidden onChange={({ target }) => importFrom(target)} />
      {refusal && (
        <p className="note" data-tone="bad" role="alert">
          {refusal}
        </p>
      )}
      {doomed && (
        <ConfirmDialog
          title={t("entrance.delete", doomed)}
          confirm={t("delete")}
          onConfirm={() => savedStudies.remove(doomed.id)}
          onClose={() => setDoomed(undefined)}
        >
          {t("entrance.deleteText")}
        </ConfirmDialog>
      )}
    </section>
  );
}

export default function Entrance(): JSX.Element {
  const t = useStrings(strings);
  return (
    <Page title={t("title")}>
      <div className="stack">
        <p>{t("entrance.line")}</p>
        <EmptyBoard />
        <section className="card stack">
          <h2>{t("setUp.title")}</h2>
          <p className="muted">{t("entrance.setUp")}</p>
          <div className="row">
            <LinkButton icon={Shapes} href="/analysis/setup">
              {t("setUp.title")}
            </LinkButton>
          </div>
        </section>
        <Kept />
      </div>
    </Page>
  );
}
