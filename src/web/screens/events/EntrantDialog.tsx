// One entrant's name, private link and withdrawal, for the organiser or for themselves.
import { type JSX, type SyntheticEvent, useState } from "react";
import type { Entrant } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { useServerInfo } from "../../net/links.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmDialog, Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { useEvent } from "./Following.tsx";
import type { EntrantTicket } from "./keys.ts";
import { strings } from "./strings.ts";
import { useAction } from "./useAction.ts";

export function EntrantDialog({ entrant, onClose }: { entrant: Entrant; onClose(): void }): JSX.Element {
  const t = useStrings(strings);
  const { event, keys, me, nameOf, organising } = useEvent();
  const { busy, act } = useAction(organising ? "organiser" : "entrant");
  const longest = useServerInfo()?.nameLength;
  const [name, setName] = useState(entrant.name);
  const [token, setToken] = useState(entrant.id === me?.id ? keys?.entrant?.token : undefined);
  const [leaving, setLeaving] = useState(false);
  const path = `/entrants/${entrant.id}`;
  const change = (body: object): void => act("PATCH", path, body, onClose);
  const begun = event.rounds.length > 0;
  const leave = t(begun ? "entrants.withdraw" : "entrants.remove");

  function rename(submit: SyntheticEvent): void {
    submit.preventDefault();
    change({ name });
  }

  return (
    <Dialog title={nameOf(entrant.id)} onClose={onClose}>
      {organising && (
        <form className="event-inline" onSubmit={rename}>
          <TextField
            label={t("standings.name")}
            value={name}
            maxLength={longest}
            pattern=".*\S.*"
            required
            onChange={setName}
          />
          <Button type="submit" disabled={busy}>
            {t("save")}
          </Button>
        </form>
      )}
      {token ? (
        <ShareLink route={`/events/${event.id}/key/${token}`} label={t("entrants.link")} />
      ) : (
        <>
          <Button
            disabled={busy}
            onClick={() => act<EntrantTicket>("POST", `${path}/token`, {}, (ticket) => setToken(ticket.token))}
          >
            {t("entrants.newLink")}
          </Button>
          {!entrant.unclaimed && <p className="muted">{t("entrants.newLinkHint")}</p>}
        </>
      )}
      {!entrant.withdrawn && (
        <Button variant="danger" onClick={() => setLeaving(true)}>
          {leave}
        </Button>
      )}
      {entrant.withdrawn && organising && (
        <Button disabled={busy} onClick={() => change({ withdrawn: false })}>
          {t("entrants.reinstate")}
        </Button>
      )}
      {leaving && (
        <ConfirmDialog
          title={leave}
          confirm={leave}
          onConfirm={() => change({ withdrawn: true })}
          onClose={() => setLeaving(false)}
        >
          {t(begun ? "entrants.withdrawText" : "entrants.removeText", { name: nameOf(entrant.id) })}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
