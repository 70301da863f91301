// Entering with a name, or taking one that the organiser has typed.
import { type JSX, type SyntheticEvent, useState } from "react";
import { nameKey } from "../../../events/names.ts";
import { hasKnockoutBegun } from "../../../events/schedule.ts";
import type { EventView } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { NameField, useOwnName } from "../online/NameField.tsx";
import { useEvent } from "./Following.tsx";
import { type EntrantTicket, keepKeys } from "./keys.ts";
import { strings } from "./strings.ts";
import { useAction } from "./useAction.ts";

export function takesEntries(event: EventView): boolean {
  return event.settings.open && !event.finished && !hasKnockoutBegun(event);
}

export function Join(): JSX.Element | null {
  const t = useStrings(strings);
  const { event, nameOf, organising } = useEvent();
  const { busy, act } = useAction(organising ? "organiser" : "visitor");
  const name = useOwnName();
  const [picked, setPicked] = useState("");
  const allowed = (event.settings.open || organising) && !event.finished;
  const listed = allowed ? event.entrants.filter(({ unclaimed }) => unclaimed) : [];
  const mayEnter = allowed && !hasKnockoutBegun(event);
  if (!mayEnter && listed.length === 0) return null;

  const namesakes = event.entrants.filter((entrant) => nameKey(entrant.name) === nameKey(name));
  const keep = (entrant: EntrantTicket): void => keepKeys(event.id, { name: event.settings.name, entrant });
  const claim = (id: string): void => act("POST", `/entrants/${id}/token`, {}, keep);

  function enter(submit: SyntheticEvent): void {
    submit.preventDefault();
    const typedForThem = namesakes.find(({ unclaimed }) => unclaimed);
    if (typedForThem) claim(typedForThem.id);
    else act("POST", "/entrants", { name }, keep);
  }

  const options = listed.map(({ id }) => ({ value: id, label: nameOf(id) }));
  return (
    <section className="card stack">
      <h2>{t(event.rounds.length > 0 && listed.length === 0 ? "join.late" : "join.title")}</h2>
      {listed.length > 0 && (
        <div className="event-inline">
          <Select
            label={t("join.listed")}
            value={picked}
            options={[{ value: "", label: t("join.pick") }, ...options.sort((a, b) => a.label.localeCompare(b.label))]}
            onChange={setPicked}
          />
          <Button disabled={busy || !listed.some(({ id }) => id === picked)} onClick={() => claim(picked)}>
            {t("join.claim")}
          </Button>
        </div>
      )}
      {mayEnter && (
        <form className="event-inline" onSubmit={enter}>
          <NameField />
          <Button type="submit" variant="primary" disabled={busy}>
            {t("join.submit")}
          </Button>
        </form>
      )}
      {!busy && namesakes.length > 0 && !namesakes.some(({ unclaimed }) => unclaimed) && (
        <p className="note">{t("join.namesake")}</p>
      )}
    </section>
  );
}
