// What may be done in an online game, other than moving.
import { BookOpen, ChartLine, Download, Eye, Flag, Repeat, Smartphone } from "lucide-react";
import { type JSX, useState } from "react";
import { useLocation } from "wouter";
import type { GameView } from "../../../protocol/games.ts";
import type { GameRecord } from "../../../record/record.ts";
import { useStrings } from "../../i18n.ts";
import { gamePath, post } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { ALL_AIDS } from "../../saved/aids.ts";
import { exportRecord } from "../../saved/games.ts";
import { useStored } from "../../storage.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { AidsFields } from "../setup/AidsFields.tsx";
import { LinkDialog } from "./LinkDialog.tsx";
import { chosenAids, heldSeats, standingOf, takeRematchSeat } from "./seats.ts";
import { strings } from "./strings.ts";
import type { SeatedProps } from "./useRemoteGame.ts";

function ExportButton({ record }: { record: GameRecord }): JSX.Element {
  const t = useStrings(strings);
  return (
    <Button icon={Download} onClick={() => exportRecord(record)}>
      {t("export")}
    </Button>
  );
}

export function GameMenu({ remote: { view, presence, show }, held }: SeatedProps): JSX.Element {
  const t = useStrings(strings);
  const aids = useStored(chosenAids) ?? ALL_AIDS;
  const [dialog, setDialog] = useState<"watchLink" | "seatLink" | "resign">();
  const close = (): void => setDialog(undefined);
  const { run } = useRequest();
  const resign = (): void => run(() => post<GameView>(`${gamePath(view.id)}/resignation`, {}, held?.token).then(show));
  return (
    <>
      <Button icon={Eye} onClick={() => setDialog("watchLink")}>
        {t("watchLink.title")}
        {presence && presence.watchers > 0 && ` (${t("watchers", { count: presence.watchers })})`}
      </Button>
      {held && (
        <Button icon={Smartphone} onClick={() => setDialog("seatLink")}>
          {t("seatLink.title")}
        </Button>
      )}
      <ExportButton record={view.record} />
      <LinkButton href="/rules" icon={BookOpen}>
        {t("rules")}
      </LinkButton>
      {held && standingOf(view, held.seat) !== "over" && (
        <Button variant="danger" icon={Flag} onClick={() => setDialog("resign")}>
          {t("resign.action")}
        </Button>
      )}
      <AidsFields brief value={aids} onChange={(chosen) => chosenAids.write(chosen)} />
      {dialog === "watchLink" && <LinkDialog id={view.id} onClose={close} />}
      {dialog === "seatLink" && <LinkDialog id={view.id} token={held?.token} onClose={close} />}
      {dialog === "resign" && (
        <ConfirmDialog title={t("resign.title")} confirm={t("resign.action")} onConfirm={resign} onClose={close}>
          {t(view.record.players.length - (view.record.forfeits?.length ?? 0) > 2 ? "resign.goesOn" : "resign.ends")}
        </ConfirmDialog>
      )}
    </>
  );
}

function RematchButton({ remote: { view }, held }: SeatedProps): JSX.Element | null {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const { busy, run } = useRequest();
  const { id, rematch } = view;
  if (rematch && (!held || heldSeats.read(rematch))) {
    return (
      <LinkButton href={`/online/${rematch}`} variant="primary" icon={Repeat}>
        {t("rematch.go")}
      </LinkButton>
    );
  }
  if (!held) return null;
  const join = (): void => run(async () => navigate(`/online/${await takeRematchSeat(id)}`));
  return (
    <Button variant="primary" icon={Repeat} disabled={busy} onClick={join}>
      {t(rematch ? "rematch.accept" : "rematch.ask")}
    </Button>
  );
}

export function EndActions(props: SeatedProps): JSX.Element {
  const t = useStrings(strings);
  const { id, record } = props.remote.view;
  return (
    <>
      <ExportButton record={record} />
      <LinkButton href={`/review/online/${id}`} icon={ChartLine}>
        {t("review")}
      </LinkButton>
      <RematchButton {...props} />
    </>
  );
}
