import { Ban, Flag, VolumeX } from "lucide-react";
import { type JSX, useState } from "react";
import { REASON_LENGTH } from "../../../protocol/chat.ts";
import type { Avoidance, Player } from "../../../protocol/players.ts";
import { useStrings } from "../../i18n.ts";
import { post, request } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { notify } from "../../ui/notices.tsx";
import { describeRefusal } from "../account/errors.ts";
import { Form } from "../account/Form.tsx";
import { becomePlayer, refreshMe, useMe } from "../account/me.ts";
import { strings } from "./strings.ts";

const ICONS = { mute: VolumeX, block: Ban };

export function AvoidButtons({ player }: { player: Player }): JSX.Element {
  const t = useStrings(strings);
  const { run } = useRequest(describeRefusal);
  const current = useMe()?.avoids.find(({ id }) => id === player.id)?.how;

  async function toggle(how: Avoidance): Promise<void> {
    const path = `api/me/avoids/${player.id}`;
    await becomePlayer();
    await (how === current ? request("DELETE", path) : request("PUT", path, { how }));
    await refreshMe();
    notify(t(`avoid.done.${how === current ? "neither" : how}`, { name: player.name }));
  }

  const button = (how: Avoidance): JSX.Element => (
    <Button icon={ICONS[how]} onClick={() => run(() => toggle(how))}>
      {t(how === current ? `avoid.undo.${how}` : `avoid.${how}`)}
    </Button>
  );
  return (
    <>
      {current !== "block" && button("mute")}
      {button("block")}
    </>
  );
}

/** With `game`, what the player said there goes with the report. */
export function ReportButton({ player, game }: { player: Player; game?: string }): JSX.Element {
  const t = useStrings(strings);
  const [open, setOpen] = useState(false);

  async function report({ reason }: Record<string, string>): Promise<void> {
    await becomePlayer();
    await post("api/reports", { player: player.id, game, reason });
    setOpen(false);
    notify(t("report.sent"));
  }

  return (
    <>
      <Button icon={Flag} onClick={() => setOpen(true)}>
        {t("report.button")}
      </Button>
      {open && (
        <Dialog title={t("report.title", { name: player.name })} onClose={() => setOpen(false)}>
          <Form submit={t("report.submit")} onSubmit={report} refusals={{ malformed: t("report.empty") }}>
            <p>{t(game ? "report.textWithChat" : "report.text")}</p>
            <TextField name="reason" label={t("report.reason")} required maxLength={REASON_LENGTH} />
          </Form>
        </Dialog>
      )}
    </>
  );
}
