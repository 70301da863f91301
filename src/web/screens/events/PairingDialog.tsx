// A pairing by hand: choose two names, and they change places.
import { type JSX, useState } from "react";
import { activePlaces } from "../../../events/standings.ts";
import type { EventView, Pair } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useEvent } from "./Following.tsx";
import { strings } from "./strings.ts";
import { useAction } from "./useAction.ts";

/** Everybody who can be seated: those at the tables in order, then the rest. */
function lineUp(event: EventView, number: number): { order: string[]; tables: number } {
  const round = event.rounds.at(number - 1);
  const active = activePlaces(event).map(({ entrant }) => entrant);
  if (!round) return { order: active, tables: Math.floor(active.length / 2) };
  const seated = round.tables.flatMap(({ players }) => players);
  const others = round.line ? round.byes : active.filter((id) => !seated.includes(id));
  return { order: [...seated, ...others], tables: round.tables.length };
}

interface Props {
  /** The last, to change it, or the next, to make it. */
  round: number;
  onSaved?(): void;
  onClose(): void;
}

export function PairingDialog({ round, onSaved, onClose }: Props): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const { event, nameOf } = useEvent();
  const { busy, act } = useAction("organiser");
  const [{ order, tables: count }, setLineUp] = useState(() => lineUp(event, round));
  const [chosen, setChosen] = useState<string>();
  const tables = Array.from({ length: count }, (_, index): Pair<string> => [order[2 * index], order[2 * index + 1]]);
  const unseated = order.slice(2 * count);
  const existing = event.rounds.at(round - 1);
  const earlier = event.rounds.slice(0, round - 1).flatMap((before) => before.tables);
  const haveMet = (pair: Pair<string>): boolean =>
    earlier.some(({ players }) => pair.every((id) => players.includes(id)));

  function choose(id: string): void {
    setChosen(chosen ? undefined : id);
    if (chosen)
      setLineUp({ order: order.with(order.indexOf(id), chosen).with(order.indexOf(chosen), id), tables: count });
  }

  const nameButton = (id: string): JSX.Element => (
    <Button aria-pressed={id === chosen} onClick={() => choose(id)}>
      {nameOf(id)}
    </Button>
  );
  const save = (): void =>
    act(existing ? "PUT" : "POST", existing ? `/rounds/${round}` : "/rounds", { tables }, () => {
      onClose();
      onSaved?.();
    });
  const actions = (
    <>
      <Button onClick={onClose}>{tCommon("cancel")}</Button>
      <Button variant="primary" disabled={busy} onClick={save}>
        {t("save")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("pairing.title", { number: round })} onClose={onClose} actions={actions}>
      <p className="muted">{t("pairing.hint")}</p>
      <ol className="plain-list event-pairing">
        {tables.map((pair, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a table stays put, with the focus, while names change places
          <li key={index}>
            <b>{index + 1}</b>
            {nameButton(pair[0])}
            {nameButton(pair[1])}
            {!existing?.line && haveMet(pair) && <small className="field-error">{t("pairing.met")}</small>}
          </li>
        ))}
      </ol>
      {unseated.length > 0 && (
        <>
          <h3>{t("pairing.unseated")}</h3>
          <ul className="plain-list row">
            {unseated.map((id) => (
              <li key={id}>{nameButton(id)}</li>
            ))}
          </ul>
        </>
      )}
      {unseated.length > 1 && !existing?.line && (
        <Button onClick={() => setLineUp({ order, tables: count + 1 })}>{t("pairing.addTable")}</Button>
      )}
    </Dialog>
  );
}
