import { Repeat } from "lucide-react";
import type { JSX } from "react";
import { useLocation } from "wouter";
import { useStrings } from "../../i18n.ts";
import { useRequest } from "../../net/useRequest.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { dropRematch, takeRematchSeat } from "./requests.ts";
import { strings } from "./strings.ts";
import type { SeatedProps } from "./useRemoteGame.ts";

/** The two answers to an offer that follows the game `finishedId`. */
export function RematchAnswers({ finishedId }: { finishedId: string }): JSX.Element {
  const t = useStrings(strings);
  const [location, navigate] = useLocation();
  const { busy, run } = useRequest();
  const accept = async (): Promise<void> => {
    const address = `/online/${await takeRematchSeat(finishedId)}`;
    navigate(address, { replace: address === location });
  };
  return (
    <>
      <Button disabled={busy} onClick={() => run(() => dropRematch(finishedId))}>
        {t("rematch.decline")}
      </Button>
      <Button variant="primary" icon={Repeat} disabled={busy} onClick={() => run(accept)}>
        {t("rematch.accept")}
      </Button>
    </>
  );
}

/** For a finished game: ask for a rematch, answer an offer, or go to the one that is under way. */
export function RematchActions({ remote: { view }, held }: SeatedProps): JSX.Element | null {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const { busy, run } = useRequest();
  const { id, rematch, rematchOffer } = view;
  if (held && rematchOffer?.waiting.includes(held.seat)) return <RematchAnswers finishedId={id} />;
  if (rematch) {
    const out = !held || rematchOffer?.out.includes(held.seat);
    return (
      <LinkButton href={`/online/${rematch}`} variant={out ? "plain" : "primary"} icon={Repeat}>
        {t(out ? "rematch.watch" : "rematch.go")}
      </LinkButton>
    );
  }
  if (!held || (view.tag && !view.rated)) return null;
  const ask = (): void => run(async () => navigate(`/online/${await takeRematchSeat(id)}`));
  return (
    <Button variant={view.rated ? "plain" : "primary"} icon={Repeat} disabled={busy} onClick={ask}>
      {t("rematch.ask")}
    </Button>
  );
}
