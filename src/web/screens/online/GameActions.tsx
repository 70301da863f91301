// What may be done in an online game, other than moving.
import { BookOpen, ChartLine, Download, Eye, Flag, Smartphone } from "lucide-react";
import { type JSX, useState } from "react";
import type { GameRecord } from "../../../record/record.ts";
import { useStrings } from "../../i18n.ts";
import { useRequest } from "../../net/useRequest.ts";
import { ALL_AIDS } from "../../saved/aids.ts";
import { exportRecord } from "../../saved/games.ts";
import { useStored } from "../../storage.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { AnalyseButton } from "../analysis/AnalyseButton.tsx";
import { RatedResult } from "../profile/RatedResult.tsx";
import { TablePlayers } from "../profile/TablePlayers.tsx";
import { AidsFields } from "../setup/AidsFields.tsx";
import { EventLink } from "./EventLink.tsx";
import { LinkDialog } from "./LinkDialog.tsx";
import { standingOf } from "./progress.ts";
import { RematchActions } from "./Rematch.tsx";
import { resign } from "./requests.ts";
import { chosenAids } from "./seats.ts";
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
  const { run } = useRequest();
  const [dialog, setDialog] = useState<"watchLink" | "seatLink" | "resign">();
  const close = (): void => setDialog(undefined);
  const { id, record } = view;
  const playing = held && ["your-move", "their-move"].includes(standingOf(view, held.seat));
  return (
    <>
      <EventLink view={view} />
      <TablePlayers view={view} />
      <Button icon={Eye} onClick={() => setDialog("watchLink")}>
        {t("watchLink.title")}
        {presence && presence.watchers > 0 && ` (${t("watchers", { count: presence.watchers })})`}
      </Button>
      {held?.token && (
        <Button icon={Smartphone} onClick={() => setDialog("seatLink")}>
          {t("seatLink.title")}
        </Button>
      )}
      {(view.over || !view.rated) && <ExportButton record={record} />}
      <LinkButton href="/rules" icon={BookOpen}>
        {t("rules")}
      </LinkButton>
      {playing && (
        <Button variant="danger" icon={Flag} onClick={() => setDialog("resign")}>
          {t("resign.action")}
        </Button>
      )}
      <AidsFields brief value={aids} fixed={view.aids} onChange={(chosen) => chosenAids.write(chosen)} />
      {dialog === "watchLink" && <LinkDialog kind={dialog} id={id} onClose={close} />}
      {dialog === "seatLink" && <LinkDialog kind={dialog} id={id} token={held?.token} onClose={close} />}
      {dialog === "resign" && (
        <ConfirmDialog
          title={t("resign.title")}
          confirm={t("resign.action")}
          onConfirm={() => run(() => resign(id).then(show))}
          onClose={close}
        >
          {t(record.players.length - (record.forfeits?.length ?? 0) > 2 ? "resign.goesOn" : "resign.ends")}
        </ConfirmDialog>
      )}
    </>
  );
}

export function EndActions(props: SeatedProps): JSX.Element {
  const t = useStrings(strings);
  const { view } = props.remote;
  return (
    <>
      <RatedResult view={view} />
      {/* What comes next stands first, where a phone shows it without scrolling. */}
      <RematchActions {...props} />
      <EventLink view={view} />
      {!view.calledOff && (
        <>
          <LinkButton href={`/review/online/${view.id}`} icon={ChartLine}>
            {t("review")}
          </LinkButton>
          <AnalyseButton record={view.record} />
          <ExportButton record={view.record} />
        </>
      )}
    </>
  );
}
