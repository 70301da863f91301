// The organiser's settings, private link and way to delete the event.
import { KeyRound, Trash2 } from "lucide-react";
import { type JSX, type SyntheticEvent, useState } from "react";
import { useLocation } from "wouter";
import { hasKnockoutBegun } from "../../../events/schedule.ts";
import type { SettingsChange } from "../../../events/settings.ts";
import { MAX_TITLE_LENGTH } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmDialog, Dialog } from "../../ui/Dialog.tsx";
import { Switch, TextField } from "../../ui/fields.tsx";
import { notify } from "../../ui/notices.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { useEvent } from "./Following.tsx";
import { eventKeys, keepKeys } from "./keys.ts";
import { StageFields, TimeFields } from "./SettingsFields.tsx";
import { strings } from "./strings.ts";
import { useAction } from "./useAction.ts";

export function Manage(): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const { event, keys } = useEvent();
  const { busy, act } = useAction("organiser");
  const [changes, setChanges] = useState<SettingsChange>({});
  const [showing, setShowing] = useState<"link" | "delete">();
  const plan = { ...event.settings, ...changes };
  const change = (more: SettingsChange): void => setChanges({ ...changes, ...more });
  const close = (): void => setShowing(undefined);

  function save(submit: SyntheticEvent): void {
    submit.preventDefault();
    act("PATCH", "", changes, () => {
      keepKeys(event.id, { name: plan.name });
      setChanges({});
      notify(t("manage.saved"));
    });
  }

  function forget(): void {
    eventKeys.remove(event.id);
    navigate("/events", { replace: true });
  }

  return (
    <section className="card stack">
      <h2>{t("manage.title")}</h2>
      <div className="row">
        <Button icon={KeyRound} onClick={() => setShowing("link")}>
          {t("manage.link")}
        </Button>
      </div>
      <form className="stack" onSubmit={save}>
        <TextField
          label={t("field.name")}
          value={plan.name}
          maxLength={MAX_TITLE_LENGTH}
          pattern=".*\S.*"
          required
          onChange={(name) => change({ name })}
        />
        {!hasKnockoutBegun(event) && <StageFields plan={plan} paired={event.rounds.length} onChange={change} />}
        <TimeFields plan={plan} onChange={change} />
        <Switch
          label={t("field.open")}
          hint={t("manage.openHint")}
          checked={plan.open}
          onChange={(open) => change({ open })}
        />
        <div className="row">
          <Button type="submit" variant="primary" disabled={busy || Object.keys(changes).length === 0}>
            {t("save")}
          </Button>
          <Button variant="danger" icon={Trash2} onClick={() => setShowing("delete")}>
            {t("manage.delete")}
          </Button>
        </div>
      </form>
      {showing === "link" && (
        <Dialog title={t("manage.link")} onClose={close}>
          <p>{t("manage.linkText")}</p>
          <ShareLink route={`/events/${event.id}/key/${keys?.organiser}`} label={t("entrants.link")} />
        </Dialog>
      )}
      {showing === "delete" && (
        <ConfirmDialog
          title={t("manage.delete")}
          confirm={t("manage.delete")}
          onConfirm={() => act("DELETE", "", undefined, forget)}
          onClose={close}
        >
          {t("manage.deleteText")}
        </ConfirmDialog>
      )}
    </section>
  );
}
