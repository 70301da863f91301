// Begins a table-mode sheet for a table, or hands in one that is finished.
import { NotebookPen } from "lucide-react";
import { type JSX, useMemo } from "react";
import { useLocation } from "wouter";
import { inTurnOrder } from "../../../events/outcome.ts";
import { resultOfSheet } from "../../../events/sheet.ts";
import { useLanguage, useStrings } from "../../i18n.ts";
import { useEntries } from "../../storage.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { finalScoresOf, latestFirst, recordOfSheet, savedSheets, startSheet } from "../scorekeeper/sheets.ts";
import { useEvent } from "./Following.tsx";
import type { Seating } from "./seating.ts";
import { strings } from "./strings.ts";
import { useAction } from "./useAction.ts";
import { describeScores } from "./wording.ts";

/** Each is replayed to be listed. */
const SHEETS_OFFERED = 4;

interface SheetDialogProps {
  seating: Seating;
  /** The index within a duel. */
  game: number;
  as: "organiser" | "entrant";
  onClose(): void;
  onSent?(): void;
}

export default function SheetDialog({ seating, game, as, onClose, onSent = onClose }: SheetDialogProps): JSX.Element {
  const t = useStrings(strings);
  const language = useLanguage();
  const [, navigate] = useLocation();
  const { event } = useEvent();
  const { busy, act } = useAction(as);
  const { names, round, table, path, revision: seen } = seating;
  const { expansions, rules, name } = event.settings;
  const sheets = useEntries(savedSheets);
  const finished = useMemo(
    () =>
      latestFirst(sheets)
        .filter(({ value }) => value.seats.length === 2)
        .slice(0, SHEETS_OFFERED)
        .filter(({ value }) => finalScoresOf(value))
        .map(({ id, value }) => ({ id, playedAt: value.playedAt, record: recordOfSheet(value) })),
    [sheets],
  );
  const players = inTurnOrder(names, game);
  const where = t(seating.terms.bestOf > 1 ? "log.atGame" : "log.atTable", { round, table, game: game + 1 });
  const [title, back] = [`${name}: ${where}`, `/events/${event.id}`];
  const begun = sheets.find(
    ({ value }) =>
      value.back === back && value.title === title && value.seats.every((seat, at) => seat.name === players[at]),
  )?.id;

  function keepScore(): void {
    const house = seating.terms.ties === "starter-loses" ? { ties: seating.terms.ties } : undefined;
    const seats = players.map((player) => ({ name: player }));
    navigate(`/scorekeeper/${begun ?? startSheet({ seats, expansions, rules, house, title, back })}`);
  }

  return (
    <Dialog title={t("sheet.title")} onClose={onClose}>
      <p>{t("sheet.about")}</p>
      <Button icon={NotebookPen} onClick={keepScore}>
        {t(begun ? "sheet.open" : "sheet.begin")}
      </Button>
      <ul className="plain-list event-rows">
        {finished.map(({ id, playedAt, record }) => (
          <li key={id}>
            <span className="event-row-main">
              {describeScores(t, names, resultOfSheet(record, names, game))}
              <small className="muted">
                {record.title ?? record.players.join(", ")} ·{" "}
                {new Date(playedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })}
              </small>
            </span>
            <Button
              variant={id === begun ? "primary" : "plain"}
              disabled={busy}
              onClick={() => act("PUT", `${path}/sheet`, { record, game: game + 1, seen }, onSent)}
            >
              {t("sheet.handIn")}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
