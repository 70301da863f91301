// A game before its start: who is there, the link to send, and a seat to take.
import { Smartphone } from "lucide-react";
import { type JSX, type SyntheticEvent, useState } from "react";
import type { GameView, Ticket } from "../../../protocol/games.ts";
import { useStrings } from "../../i18n.ts";
import { gamePath, post } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { Banner } from "./Banner.tsx";
import { describeControl } from "./ClockFields.tsx";
import { LinkDialog } from "./LinkDialog.tsx";
import { LobbySeat } from "./LobbySeat.tsx";
import { NameField, useOwnName } from "./NameField.tsx";
import { heldSeats, holdSeat, takeRematchSeat } from "./seats.ts";
import { strings } from "./strings.ts";
import type { SeatedProps } from "./useRemoteGame.ts";

function JoinForm({ view: { id, seats, rematchOf } }: { view: GameView }): JSX.Element {
  const t = useStrings(strings);
  const name = useOwnName();
  const { busy, run } = useRequest();

  function join(event: SyntheticEvent): void {
    event.preventDefault();
    run(async () => {
      holdSeat(await post<Ticket>(`${gamePath(id)}/seats`, { name }));
    });
  }

  if (rematchOf && heldSeats.read(rematchOf)) {
    return (
      <Button variant="primary" disabled={busy} onClick={() => run(() => takeRematchSeat(rematchOf))}>
        {t("rematch.accept")}
      </Button>
    );
  }
  if (!seats.includes("open")) return <p>{t("lobby.reserved")}</p>;
  return (
    <form className="stack" onSubmit={join}>
      <NameField />
      <Button type="submit" variant="primary" disabled={busy}>
        {t("lobby.join")}
      </Button>
      <p className="muted">{t("lobby.orWatch")}</p>
    </form>
  );
}

function Terms({ view: { record, clock } }: { view: GameView }): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const { expansions, rules } = record;
  const terms = [
    t("lobby.base"),
    ...expansions.map((expansion) => tCommon(`expansion.${expansion}`)),
    t(rules.farmers ? "lobby.farmers" : "lobby.noFarmers"),
    ...(rules.dragonMoves === "after-scoring" && expansions.includes("princess-and-dragon")
      ? [t("lobby.lateDragon")]
      : []),
    describeControl(t, clock?.control),
  ];
  return (
    <ul className="plain-list online-terms">
      {terms.map((term) => (
        <li key={term}>{term}</li>
      ))}
    </ul>
  );
}

export function Lobby({ remote, held }: SeatedProps): JSX.Element {
  const t = useStrings(strings);
  const [seatLinkOpen, setSeatLinkOpen] = useState(false);
  const { view, connected } = remote;
  const missing = view.seats.filter((status) => status === "open" || status === "invited").length;
  const title = held
    ? t("lobby.waiting", { count: missing })
    : t("lobby.invites", { name: view.record.players[view.host] });
  return (
    <Page title={title}>
      <Terms view={view} />
      {!connected && <Banner kind="reconnecting" />}
      <section className="card stack">
        {held ? (
          <>
            <p>{t(view.rematchOf ? "lobby.rematchOffered" : "lobby.send")}</p>
            <ShareLink route={`/online/${view.id}`} label={t("lobby.link")} />
          </>
        ) : (
          <JoinForm view={view} />
        )}
      </section>
      <section className="card stack">
        <h2>{t("players")}</h2>
        <ol className="plain-list online-seats">
          {[...view.seats.keys()].map((seat) => (
            <LobbySeat key={seat} seat={seat} remote={remote} held={held} />
          ))}
        </ol>
      </section>
      {held && (
        <Button variant="quiet" icon={Smartphone} onClick={() => setSeatLinkOpen(true)}>
          {t("seatLink.title")}
        </Button>
      )}
      {seatLinkOpen && <LinkDialog id={view.id} token={held?.token} onClose={() => setSeatLinkOpen(false)} />}
    </Page>
  );
}
