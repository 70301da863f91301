import { Bot, UserX } from "lucide-react";
import { type JSX, useState } from "react";
import { LEVELS, type Level } from "../../../ai/levels.ts";
import type { GameView } from "../../../protocol/games.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { seatsOf } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import { unusedName } from "../../names.ts";
import { gamePath, post } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { common } from "../../strings.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { freeSeat } from "./requests.ts";
import { PresenceMark } from "./SeatState.tsx";
import { strings } from "./strings.ts";
import type { SeatedProps } from "./useRemoteGame.ts";

type LobbySeatProps = SeatedProps & { seat: number };

function ComputerOffer({ seat, remote, held }: LobbySeatProps): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const [level, setLevel] = useState<Level>("journeyman");
  const { busy, run } = useRequest();
  const computer = { seat, level, name: unusedName(tCommon(`level.${level}`), remote.view.record.players) };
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
  const { id, record, seats, host, tag } = remote.view;
  const { busy, run } = useRequest();
  const { name, colour } = seatsOf(record)[seat];
  const hosting = held?.seat === host && tag === undefined;
  const status = seats[seat];
  const vacant = status === "open" || status === "invited";
  return (
    <li data-vacant={vacant}>
      <FigureIcon figure="meeple" colour={colour} size={36} />
      <span className="online-seat-name">
        <b>{status === "open" ? t("lobby.open") : name}</b>
        {seat === held?.seat && <small>{t("lobby.you")}</small>}
        {status === "taken" && seat !== held?.seat && <PresenceMark seat={seat} presence={remote.presence} worded />}
        {status === "computer" && <small>{t("lobby.computer")}</small>}
        {status === "invited" && <small>{t(tag ? "lobby.awaited" : "lobby.invited")}</small>}
      </span>
      {hosting && vacant && <ComputerOffer {...props} />}
      {hosting && !vacant && seat !== host && (
        <IconButton
          icon={UserX}
          label={t("lobby.free", { name })}
          disabled={busy}
          onClick={() => run(() => freeSeat(id, seat).then(remote.show))}
        />
      )}
    </li>
  );
}
