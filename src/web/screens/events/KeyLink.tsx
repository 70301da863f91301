// Opens a private link: this browser keeps its token, which leaves the address bar.
import { type JSX, useEffect, useState } from "react";
import { Redirect, useParams } from "wouter";
import type { EventView, Role } from "../../../protocol/events.ts";
import { useStrings } from "../../i18n.ts";
import { type ApiError, get } from "../../net/api.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Loading, Mishap } from "../../ui/Mishap.tsx";
import { describeRefusal, eventPath } from "./api.ts";
import { keepKeys } from "./keys.ts";
import { strings } from "./strings.ts";

async function adopt(id: string, token: string): Promise<true> {
  const path = eventPath(id);
  const [{ entrant }, { settings }] = await Promise.all([get<Role>(`${path}/role`, token), get<EventView>(path)]);
  keepKeys(id, { name: settings.name, ...(entrant ? { entrant: { entrant, token } } : { organiser: token }) });
  return true;
}

export default function KeyLink(): JSX.Element {
  const t = useStrings(strings);
  const { id, token } = useParams<{ id: string; token: string }>();
  const [outcome, setOutcome] = useState<true | ApiError>();
  useEffect(() => void adopt(id, token).then(setOutcome, setOutcome), [id, token]);
  if (!outcome) return <Loading />;
  if (outcome === true) return <Redirect to={`/events/${id}`} replace />;
  return (
    <Mishap title={t("linkFailed")} actions={<LinkButton href={`/events/${id}`}>{t("toEvent")}</LinkButton>}>
      {describeRefusal(outcome) ?? outcome.message}
    </Mishap>
  );
}
