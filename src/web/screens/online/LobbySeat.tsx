import { Bot } from "lucide-react";
import { type JSX, useState } from "react";
import { LEVELS, type Level } from "../../../ai/levels.ts";
import type { GameView } from "../../../protocol/games.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { seatsOf } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import { gamePath, post } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { PresenceMark } from "./SeatState.tsx";
import { strings } from "./strings.ts";
import type { SeatedProps } from "./useRemoteGame.ts";

type LobbySeatProps = SeatedProps & { seat: number };

function ComputerOffer({ seat, remote, held }: LobbySeatProps): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const [level, setLevel] = useState<Level>("journeyman");
  const { busy, run } = useRequest();
  const computer = { seat, level, name: tCommon(`level.${level}`) };
  const path = `${gamePath(remote.view.id)}/computers`;
  return (
    <div className="row">
      <Select
        label={t("lobby.level")}
        hideLabel
        value={level}
        options={LEVELS.map((value) => ({ value, label: tCommon(`level.${value}`) }))}
        onChange={setLevel}
      />
      <Button
        icon={Bot}
        disabled={busy}
        onClick={() => run(() => post<GameView>(path, computer, held?.token).then(remote.show))}
      >
        {t("lobby.seatComputer")}
      </Button>
    </div>
  );
}

export function LobbySeat(props: LobbySeatProps): JSX.Element {
  const t = useStrings(strings);
  const { seat, remote, held } = props;
  const { record, seats, host } = remote.view;
  const status = seats[seat];
  const vacant = status === "open" || status === "invited";
  return (
    <li data-vacant={vacant}>
      <FigureIcon figure="meeple" colour={seatsOf(record)[seat].colour} size={36} />
      <span className="online-seat-name">
        <b>{status === "open" ? t("lobby.open") : record.players[seat]}</b>
        {seat === held?.seat && <small>{t("lobby.you")}</small>}
        {(status === "invited" || status === "computer") && <small>{t(`lobby.${status}`)}</small>}
      </span>
      {status === "taken" && <PresenceMark seat={seat} presence={remote.presence} worded />}
      {vacant && held?.seat === host && <ComputerOffer {...props} />}
    </li>
  );
}
