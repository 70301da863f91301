// An online game on the same screen as a local one.
import { type JSX, useEffect, useRef } from "react";
import type { GameView } from "../../../protocol/games.ts";
import { GameScreen } from "../../game/GameScreen.tsx";
import { namesOf } from "../../game/session.ts";
import { useStrings } from "../../i18n.ts";
import { notify } from "../../ui/notices.tsx";
import { useTitle } from "../../ui/title.ts";
import { ChatButton } from "../chat/ChatButton.tsx";
import { Banner, type BannerKind } from "./Banner.tsx";
import { whyCalledOff } from "./CalledOff.tsx";
import { EndActions, GameMenu } from "./GameActions.tsx";
import { standingOf } from "./progress.ts";
import { strings } from "./strings.ts";
import { useOnlineSession } from "./useOnlineSession.tsx";
import type { SeatedProps } from "./useRemoteGame.ts";

type LiveGameProps = SeatedProps & {
  joining: boolean;
  /** It is known that a page without a seat has none to come. */
  watching: boolean;
};

/** Tells of the forfeits that come while the game is open. The result tells of one that ends it. */
function useForfeitNotices({ record: { players, forfeits = [] }, over }: GameView): void {
  const t = useStrings(strings);
  const told = useRef(forfeits.length);
  useEffect(() => {
    for (const { player, reason } of over ? [] : forfeits.slice(told.current)) {
      notify(t(`forfeit.${reason}`, { name: players[player] }));
    }
    told.current = forfeits.length;
  });
}

function bannerFor({ remote: { view, connected }, held, joining, watching }: LiveGameProps): BannerKind | undefined {
  if (!connected) return "reconnecting";
  if (!held && joining) return "joining";
  if (!held) return watching ? "watching" : undefined;
  return standingOf(view, held.seat) === "rematch" ? "rematch" : undefined;
}

export function LiveGame(props: LiveGameProps): JSX.Element {
  const t = useStrings(strings);
  const { remote, held } = props;
  const { view } = remote;
  const session = useOnlineSession(props);
  const title = namesOf(session.seats).join(" – ");
  useTitle(held && standingOf(view, held.seat) === "your-move" ? `${t("yourMoveTitle")} · ${title}` : title);
  useForfeitNotices(view);
  const banner = bannerFor(props);
  const calledOff = view.calledOff && <p className="online-banner">{whyCalledOff(t, view)}</p>;
  return (
    <GameScreen
      session={session}
      title={title}
      banner={banner ? <Banner kind={banner} /> : calledOff}
      tools={() => <ChatButton game={view.id} />}
      menu={<GameMenu {...props} />}
      endActions={<EndActions {...props} />}
    />
  );
}
