// Opens a private link: this browser takes the seat, and the token leaves the address bar.
import { type JSX, useEffect, useState } from "react";
import { Redirect, useParams } from "wouter";
import type { Ticket } from "../../../protocol/games.ts";
import { useStrings } from "../../i18n.ts";
import { gamePath, get } from "../../net/api.ts";
import { useStored } from "../../storage.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Loading, Mishap } from "../../ui/Mishap.tsx";
import { Page } from "../../ui/Page.tsx";
import { heldSeats, holdSeat } from "./seats.ts";
import { strings } from "./strings.ts";

export default function SeatLink(): JSX.Element {
  const t = useStrings(strings);
  const { id, token } = useParams<{ id: string; token: string }>();
  const held = useStored(heldSeats, id);
  const [answer, setAnswer] = useState<Ticket | Error>();
  useEffect(() => {
    get<Ticket>(`${gamePath(id)}/seat`, token).then((ticket) => {
      const present = heldSeats.read(id);
      // A new link to the same seat takes the place of the old one.
      if (!present || present.unseated || (present.seat === ticket.seat && present.token !== token)) holdSeat(ticket);
      setAnswer(ticket);
    }, setAnswer);
  }, [id, token]);

  if (held?.token === token) return <Redirect to={`/online/${id}`} replace />;
  if (!answer) return <Loading />;
  if (answer instanceof Error) return <Mishap title={t("seatLink.failed")}>{answer.message}</Mishap>;
  return (
    <Page title={t("seatLink.swapTitle")}>
      <p>{t("seatLink.swapText")}</p>
      <div className="row">
        <LinkButton href={`/online/${id}`}>{t("seatLink.keep")}</LinkButton>
        <Button variant="danger" onClick={() => holdSeat(answer)}>
          {t("seatLink.swap")}
        </Button>
      </div>
    </Page>
  );
}
