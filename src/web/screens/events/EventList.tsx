import { Plus, Trash2 } from "lucide-react";
import { type JSX, useState } from "react";
import { Link } from "wouter";
import { useLanguage, useStrings } from "../../i18n.ts";
import { useServer } from "../../server.ts";
import { useEntries } from "../../storage.ts";
import { IconButton, LinkButton } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { Mishap } from "../../ui/Mishap.tsx";
import { Page } from "../../ui/Page.tsx";
import { eventKeys } from "./keys.ts";
import { strings } from "./strings.ts";
import "./events.css";

export default function EventList(): JSX.Element {
  const t = useStrings(strings);
  const language = useLanguage();
  const known = useEntries(eventKeys).toSorted((one, other) => other.value.joinedAt - one.value.joinedAt);
  const [forgetting, setForgetting] = useState<string>();
  if (useServer() === false) return <Mishap title={t("noServer.title")}>{t("noServer.text")}</Mishap>;
  return (
    <Page title={t("list.title")}>
      {known.length > 0 && (
        <section className="card stack">
          <h2>{t("list.yours")}</h2>
          <ul className="plain-list event-rows">
            {known.map(({ id, value: { name, joinedAt, organiser } }) => (
              <li key={id}>
                <Link href={`/events/${id}`} className="event-row-main">
                  <b>{name}</b>
                  <span className="muted">
                    {new Date(joinedAt).toLocaleDateString(language, { dateStyle: "medium" })}
                    {organiser && ` · ${t("list.organising")}`}
                  </span>
                </Link>
                <IconButton icon={Trash2} label={t("list.forget", { name })} onClick={() => setForgetting(id)} />
              </li>
            ))}
          </ul>
        </section>
      )}
      <div className="card stack">
        <p>{t("list.about")}</p>
        <div className="row">
          <LinkButton href="/events/new" variant="primary" icon={Plus}>
            {t("create.title")}
          </LinkButton>
        </div>
        <p className="muted">{t("list.joining")}</p>
      </div>
      {forgetting && (
        <ConfirmDialog
          title={t("list.forget", { name: eventKeys.read(forgetting)?.name })}
          confirm={t("remove")}
          onConfirm={() => eventKeys.remove(forgetting)}
          onClose={() => setForgetting(undefined)}
        >
          {t("list.forgetText")}
        </ConfirmDialog>
      )}
    </Page>
  );
}
