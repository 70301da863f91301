import type { JSX } from "react";
import type { GameView } from "../../../protocol/games.ts";
import type { Offers } from "../../../protocol/lobby.ts";
import { useStrings } from "../../i18n.ts";
import { request } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { Switch } from "../../ui/fields.tsx";
import { describeRefusal } from "../account/errors.ts";
import { useMe } from "../account/me.ts";
import { useFetched } from "../account/useFetched.ts";
import { strings } from "./strings.ts";

/** For the host of a waiting game: whom they have challenged, or whether it is listed in the lobby. */
export function GameOffers({ view }: { view: GameView }): JSX.Element | null {
  const t = useStrings(strings);
  const { busy, run } = useRequest(describeRefusal);
  const hosting = useMe()?.id === view.owners[view.host] && !view.tag && view.seats.includes("open");
  const path = `api/tables/${view.id}`;
  const { data, reload } = useFetched<Offers>(hosting ? path : undefined);
  if (!data) return null;
  const [rival] = data.challenged;
  if (rival) return <p className="note">{t("challenges.sent", { name: rival.name })}</p>;
  return (
    <div className="card">
      <Switch
        label={t("tables.list")}
        hint={t("tables.hint")}
        checked={data.listed}
        onChange={(on) => busy || run(() => request(on ? "PUT" : "DELETE", path).then(reload))}
      />
    </div>
  );
}
