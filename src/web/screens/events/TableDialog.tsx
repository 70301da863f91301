// The organiser's say over one table: its scores, or a ruling.
import { type JSX, lazy, Suspense, type SyntheticEvent, useState } from "react";
import { outcomeOf, SIDES } from "../../../events/outcome.ts";
import { MAX_NOTE_LENGTH, type Result, type Ruling } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choice, Select, Switch, TextField } from "../../ui/fields.tsx";
import { useEvent } from "./Following.tsx";
import { ScoreForm } from "./ScoreForm.tsx";
import type { Seating } from "./seating.ts";
import { strings } from "./strings.ts";
import { useAction } from "./useAction.ts";
import { describeRuling, describeScores } from "./wording.ts";

const SheetDialog = lazy(() => import("./SheetDialog.tsx"));

interface Props {
  seating: Seating;
  onClose(): void;
}

function Scores({ seating, onClose }: Props): JSX.Element {
  const t = useStrings(strings);
  const { busy, act } = useAction("organiser");
  const real = useEvent().event.settings.tables === "real";
  const { games, names, path, terms, revision: seen } = seating;
  const { open } = outcomeOf({ ...seating, ruling: undefined }, terms);
  const offered = [0, 1, 2].filter((index) => index === open || games[index]?.result);
  const [game, setGame] = useState(open ?? offered[0]);
  const [withSheet, setWithSheet] = useState(false);
  const { result, claims } = games[game] ?? {};
  const save = ({ scores, forfeit }: Result): void =>
    act("PUT", path, { scores, forfeit, game: game + 1, seen }, onClose);
  return (
    <>
      {offered.length > 1 && (
        <Choice
          label={t("table.whichGame")}
          value={game}
          options={offered.map((value) => ({ value, label: t("table.game", { number: value + 1 }) }))}
          onChange={setGame}
        />
      )}
      <div role="status">
        {result && <p className="note">{t("table.stands", { result: describeScores(t, names, result) })}</p>}
      </div>
      {SIDES.map((side) => {
        const claim = claims?.[side];
        return (
          claim && (
            <div key={side} className="note event-inline">
              <p>{t("claim.theirs", { name: names[side], result: describeScores(t, names, claim) })}</p>
              <Button disabled={busy} onClick={() => save(claim)}>
                {t("table.accept")}
              </Button>
            </div>
          )
        );
      })}
      <ScoreForm
        key={game}
        seating={seating}
        game={game}
        initial={result}
        submit={t("save")}
        busy={busy}
        onSubmit={save}
      >
        {real && <Button onClick={() => setWithSheet(true)}>{t("sheet.title")}</Button>}
        {result && (
          <Button
            variant="danger"
            disabled={busy}
            onClick={() => act("DELETE", `${path}?game=${game + 1}&seen=${seen}`, undefined, onClose)}
          >
            {t(real ? "table.clear" : "table.replay")}
          </Button>
        )}
      </ScoreForm>
      <Suspense>
        {withSheet && (
          <SheetDialog
            seating={seating}
            game={game}
            as="organiser"
            onClose={() => setWithSheet(false)}
            onSent={onClose}
          />
        )}
      </Suspense>
    </>
  );
}

function Adjudication({ seating, onClose }: Props): JSX.Element {
  const t = useStrings(strings);
  const { busy, act } = useAction("organiser");
  const { names, ruling, path, revision: seen } = seating;
  const knockout = useEvent().event.rounds[seating.round - 1].line;
  const [winner, setWinner] = useState(ruling?.winner ?? 0);
  const [absent, setAbsent] = useState(ruling?.reason === "absent");
  const [note, setNote] = useState(ruling?.note ?? "");
  const options: { value: Ruling["winner"]; label: string }[] = [
    ...SIDES.map((value) => ({ value, label: names[value] })),
    ...(knockout ? [] : [{ value: "both" as const, label: t("ruling.optionBoth") }]),
    { value: "neither", label: t("result.nobody") },
  ];

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    const reason = absent && winner !== "both" ? "absent" : "adjudicated";
    act("PUT", `${path}/ruling`, { winner, reason, note: note.trim() || undefined, seen }, onClose);
  }

  return (
    <form className="stack" onSubmit={save}>
      <Select label={t("ruling.winner")} value={winner} options={options} onChange={setWinner} />
      {winner !== "both" && <Switch label={t("ruling.forAbsence")} checked={absent} onChange={setAbsent} />}
      <TextField label={t("ruling.note")} value={note} maxLength={MAX_NOTE_LENGTH} onChange={setNote} />
      <div className="row">
        <Button type="submit" variant="primary" disabled={busy}>
          {t("ruling.submit")}
        </Button>
        {ruling && (
          <Button
            variant="danger"
            disabled={busy}
            onClick={() => act("DELETE", `${path}/ruling?seen=${seen}`, undefined, onClose)}
          >
            {t("ruling.lift")}
          </Button>
        )}
      </div>
    </form>
  );
}

export function TableDialog({ seating, onClose }: Props): JSX.Element {
  const t = useStrings(strings);
  const { round, table, names, ruling } = seating;
  const [way, setWay] = useState<"scores" | "ruling">(ruling ? "ruling" : "scores");
  const Form = way === "scores" ? Scores : Adjudication;
  return (
    <Dialog title={t("log.atTable", { round, table })} onClose={onClose}>
      <Choice
        label={t("table.way.label")}
        hideLabel
        value={way}
        options={(["scores", "ruling"] as const).map((value) => ({ value, label: t(`table.way.${value}`) }))}
        onChange={setWay}
      />
      {ruling && <p className="note">{describeRuling(t, names, ruling)}</p>}
      <Form seating={seating} onClose={onClose} />
    </Dialog>
  );
}
