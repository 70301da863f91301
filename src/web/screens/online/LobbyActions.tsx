// What a seated player may do before the start.
import { Ban, LogOut, Smartphone, Undo2 } from "lucide-react";
import { type JSX, useState } from "react";
import { useLocation } from "wouter";
import type { GameView } from "../../../protocol/games.ts";
import { useStrings } from "../../i18n.ts";
import { useRequest } from "../../net/useRequest.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { LinkDialog } from "./LinkDialog.tsx";
import { cancelGame, dropRematch, leaveLobby } from "./requests.ts";
import { type HeldSeat, heldSeats } from "./seats.ts";
import { strings } from "./strings.ts";

export function LobbyActions({ view, held }: { view: GameView; held: HeldSeat }): JSX.Element {
  const { id, rematchOf } = view;
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const { busy, run } = useRequest();
  const [dialog, setDialog] = useState<"seatLink" | "cancel">();
  const close = (): void => setDialog(undefined);
  const goAfter = (request: () => Promise<unknown>, address: string) => (): void =>
    run(() => request().then(() => navigate(address, { replace: true })));
  const offerOf = rematchOf && heldSeats.read(rematchOf) && rematchOf;
  const ownTable = !offerOf && view.tag === undefined;
  const isHost = held.seat === view.host;
  // With nobody to hand the game over to, leaving would only strand an empty table.
  const alone = view.seats.filter((status) => status === "taken").length === 1;
  return (
    <>
      {held.token && (
        <Button icon={Smartphone} onClick={() => setDialog("seatLink")}>
          {t("seatLink.title")}
        </Button>
      )}
      {offerOf && (
        <Button icon={Undo2} disabled={busy} onClick={goAfter(() => dropRematch(offerOf, id), `/online/${offerOf}`)}>
          {t("rematch.withdraw")}
        </Button>
      )}
      {ownTable && !(isHost && alone) && (
        <Button icon={LogOut} disabled={busy} onClick={goAfter(() => leaveLobby(id), "/")}>
          {t("lobby.leave")}
        </Button>
      )}
      {ownTable && isHost && (
        <Button variant="danger" icon={Ban} disabled={busy} onClick={() => setDialog("cancel")}>
          {t("cancel.action")}
        </Button>
      )}
      {dialog === "seatLink" && <LinkDialog kind={dialog} id={id} token={held.token} onClose={close} />}
      {dialog === "cancel" && (
        <ConfirmDialog
          title={t("cancel.title")}
          confirm={t("cancel.action")}
          onConfirm={goAfter(() => cancelGame(id), "/")}
          onClose={close}
        >
          {t("cancel.text")}
        </ConfirmDialog>
      )}
    </>
  );
}
