// The review of a game on the server. Anybody who knows its id may open it.
import { RefreshCw, Undo2 } from "lucide-react";
import { type JSX, useEffect, useMemo, useState } from "react";
import { useParams } from "wouter";
import type { GameView } from "../../../protocol/games.ts";
import { useStrings } from "../../i18n.ts";
import { gamePath, get } from "../../net/api.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Loading, Mishap } from "../../ui/Mishap.tsx";
import { Review } from "./Review.tsx";
import { onlineSource } from "./sources.ts";
import { strings } from "./strings.ts";

function Fetched({ view }: { view: GameView }): JSX.Element {
  const t = useStrings(strings);
  const source = useMemo(() => onlineSource(view), [view]);
  if (view.over || (view.started && !view.rated)) return <Review source={source} />;
  const back = (
    <LinkButton href={source.home} variant="primary" icon={Undo2}>
      {t("toGame")}
    </LinkButton>
  );
  return (
    <Mishap title={t("online.notYet")} actions={back}>
      {t(view.rated ? "online.rated" : "online.notBegun")}
    </Mishap>
  );
}

function Fetching({ id }: { id: string }): JSX.Element {
  const t = useStrings(strings);
  const [answer, setAnswer] = useState<GameView | Error>();
  useEffect(() => {
    if (!answer) get<GameView>(gamePath(id)).then(setAnswer, setAnswer);
  }, [id, answer]);
  if (!answer) return <Loading />;
  if (!(answer instanceof Error)) return <Fetched view={answer} />;
  const retry = (
    <Button variant="primary" icon={RefreshCw} onClick={() => setAnswer(undefined)}>
      {t("trial.again")}
    </Button>
  );
  return (
    <Mishap title={t("online.failed")} actions={retry}>
      {answer.message}
    </Mishap>
  );
}

export default function OnlineReview(): JSX.Element {
  const { id } = useParams<{ id: string }>();
  return <Fetching key={id} id={id} />;
}
