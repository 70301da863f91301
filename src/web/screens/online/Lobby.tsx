// A game before its start: who is there, the link to send, and a seat to take.
import type { JSX } from "react";
import type { GameView } from "../../../protocol/games.ts";
import { type Translate, useLanguage, useStrings } from "../../i18n.ts";
import { ALL_AIDS } from "../../saved/aids.ts";
import { Page } from "../../ui/Page.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { GameOffers } from "../lobby/GameOffers.tsx";
import { SetupTerms } from "../setup/SetupTerms.tsx";
import type { Setup } from "../setup/setups.ts";
import { Banner } from "./Banner.tsx";
import { EventLink } from "./EventLink.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { LobbyActions } from "./LobbyActions.tsx";
import { LobbySeat } from "./LobbySeat.tsx";
import { strings } from "./strings.ts";
import type { SeatedProps } from "./useRemoteGame.ts";

function setupOfGame({ record, clock, aids }: GameView): Setup {
  const { expansions, rules, house = {}, players } = record;
  return {
    expansions,
    rules,
    house,
    players: players.length,
    clock: clock?.control,
    aids: aids && { ...ALL_AIDS, ...aids },
  };
}

function titleOf(t: Translate<typeof strings>, language: string, view: GameView, seated: boolean): string {
  const { seats, host, record } = view;
  const open = seats.filter((status) => status === "open").length;
  const invited = record.players.filter((_, seat) => seats[seat] === "invited");
  if (open === 0) return t("lobby.waitingFor", { names: new Intl.ListFormat(language).format(invited) });
  if (seated) return t("lobby.waiting", { count: open + invited.length });
  return seats[host] === "taken" ? t("lobby.invites", { name: record.players[host] }) : t("lobby.empty");
}

export function Lobby({
  remote,
  held,
  joining,
  unseated,
}: SeatedProps & { joining: boolean; unseated: boolean }): JSX.Element {
  const t = useStrings(strings);
  const language = useLanguage();
  const { view, connected } = remote;
  const invitation = view.tag ? (
    <p>{t("lobby.paired")}</p>
  ) : (
    <>
      <p>{t(view.rematchOf ? "lobby.rematchOffered" : "lobby.send")}</p>
      <ShareLink route={`/online/${view.id}`} label={t("lobby.link")} />
    </>
  );
  return (
    <Page title={titleOf(t, language, view, held !== undefined)}>
      <SetupTerms setup={setupOfGame(view)} />
      <GameOffers view={view} />
      {!connected && <Banner kind="reconnecting" />}
      {unseated && (
        <p className="note" role="alert">
          {t("lobby.unseated")}
        </p>
      )}
      <section className="card stack">{held ? invitation : <JoinForm view={view} joining={joining} />}</section>
      <section className="card stack">
        <h2>{t("lobby.order")}</h2>
        <ol className="plain-list online-seats">
          {[...view.seats.keys()].map((seat) => (
            <LobbySeat key={seat} seat={seat} remote={remote} held={held} />
          ))}
        </ol>
      </section>
      <div className="row">
        <EventLink view={view} />
        {held && <LobbyActions view={view} held={held} />}
      </div>
    </Page>
  );
}
