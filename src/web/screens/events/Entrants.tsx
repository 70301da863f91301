// The list of entrants, to which the organiser can add.
import { Pencil } from "lucide-react";
import { type JSX, type SyntheticEvent, useId, useState } from "react";
import { nameKey, pastedNames } from "../../../events/names.ts";
import { hasKnockoutBegun } from "../../../events/schedule.ts";
import { useStrings } from "../../i18n.ts";
import { useServerInfo } from "../../net/links.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { EntrantDialog } from "./EntrantDialog.tsx";
import { useEvent } from "./Following.tsx";
import { Join } from "./Join.tsx";
import { strings } from "./strings.ts";
import { useAction } from "./useAction.ts";

function AddNames(): JSX.Element {
  const t = useStrings(strings);
  const id = useId();
  const { event } = useEvent();
  const { busy, act } = useAction("organiser");
  const longest = useServerInfo()?.nameLength ?? Number.POSITIVE_INFINITY;
  const [text, setText] = useState("");
  const names = pastedNames(text);
  const tooLong = names.find(({ length }) => length > longest);
  const entered = new Set(event.entrants.map(({ name }) => nameKey(name)));
  const twice = busy ? undefined : names.find((name) => entered.size === entered.add(nameKey(name)).size);

  function add(submit: SyntheticEvent): void {
    submit.preventDefault();
    act("POST", "/names", { names }, () => setText(""));
  }

  return (
    <form className="stack" onSubmit={add}>
      <div className="field">
        <label htmlFor={id} className="field-label">
          {t("entrants.names")}
        </label>
        <textarea
          id={id}
          className="event-names"
          rows={4}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </div>
      {tooLong && (
        <p className="field-error" role="alert">
          {t("entrants.tooLong", { name: tooLong, longest })}
        </p>
      )}
      {twice && <p className="note">{t("entrants.twice", { name: twice })}</p>}
      <div className="row">
        <Button type="submit" disabled={busy || names.length === 0 || tooLong !== undefined}>
          {t("entrants.add", { count: names.length || 1 })}
        </Button>
      </div>
    </form>
  );
}

export function Entrants(): JSX.Element {
  const t = useStrings(strings);
  const { event, me, nameOf, organising } = useEvent();
  const [editing, setEditing] = useState<string>();
  const edited = event.entrants.find(({ id }) => id === editing);
  return (
    <>
      <section className="card stack">
        <h2>{t("entrants.title", { count: event.entrants.length })}</h2>
        {event.settings.format === "knockout" && <p className="muted">{t("entrants.seeded")}</p>}
        <ol className="plain-list event-rows event-columns">
          {event.entrants.map(({ id, withdrawn, unclaimed }, index) => (
            <li key={id} data-mine={id === me?.id || undefined}>
              <span className="muted">{index + 1}</span>
              <span className="event-row-main">
                {nameOf(id)}
                {(withdrawn || (unclaimed && organising)) && (
                  <small className="muted">{t(withdrawn ? "entrants.withdrawn" : "entrants.unclaimed")}</small>
                )}
              </span>
              {(organising || id === me?.id) && (
                <IconButton
                  icon={Pencil}
                  label={t("entrants.edit", { name: nameOf(id) })}
                  onClick={() => setEditing(id)}
                />
              )}
            </li>
          ))}
        </ol>
        {organising && !hasKnockoutBegun(event) && <AddNames />}
        {edited && <EntrantDialog entrant={edited} onClose={() => setEditing(undefined)} />}
      </section>
      {organising && !me && <Join />}
    </>
  );
}
