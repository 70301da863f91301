import { ChartLine, Pencil } from "lucide-react";
import { type JSX, useState } from "react";
import type { Me } from "../../../protocol/players.ts";
import { useStrings } from "../../i18n.ts";
import { useServerInfo } from "../../net/links.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Page } from "../../ui/Page.tsx";
import { lastName } from "../online/seats.ts";
import { AvoidButtons } from "../profile/AvoidButtons.tsx";
import { PlayerLink } from "../profile/PlayerLink.tsx";
import { Entry } from "./Entry.tsx";
import { Form } from "./Form.tsx";
import { becomePlayer } from "./me.ts";
import { NeedsServer } from "./NeedsServer.tsx";
import { OwnData } from "./OwnData.tsx";
import { PushSwitch } from "./PushSwitch.tsx";
import { RecoveryCode } from "./RecoveryCode.tsx";
import { Line, Section } from "./Section.tsx";
import { SignIns } from "./SignIns.tsx";
import { strings } from "./strings.ts";

function Who({ me }: { me: Me }): JSX.Element {
  const t = useStrings(strings);
  const maxLength = useServerInfo()?.nameLength;
  const [renaming, setRenaming] = useState(false);

  async function rename({ name }: Record<string, string>): Promise<void> {
    await becomePlayer(name);
    lastName.write(name);
    setRenaming(false);
  }

  return (
    <div className="card stack">
      <p>{t(me.named ? "signedInAs" : "guestAs", { name: me.name })}</p>
      <div className="row">
        <LinkButton href={`/players/${me.id}`} icon={ChartLine} variant={me.named ? "primary" : "plain"}>
          {t("profile")}
        </LinkButton>
        {!me.named && (
          <Button icon={Pencil} onClick={() => setRenaming(true)}>
            {t("rename")}
          </Button>
        )}
      </div>
      {renaming && (
        <Dialog title={t("rename")} onClose={() => setRenaming(false)}>
          <Form submit={t("rename")} onSubmit={rename} refusals={{ malformed: t("unreadableName") }}>
            <TextField name="name" label={t("name")} defaultValue={me.name} required maxLength={maxLength} />
          </Form>
        </Dialog>
      )}
    </div>
  );
}

function Settings({ me, onCode }: { me: Me; onCode(code: string): void }): JSX.Element {
  const t = useStrings(strings);
  return (
    <>
      <Section title={t("push.title")}>
        <PushSwitch />
      </Section>
      {me.named && <SignIns onCode={onCode} />}
      {me.avoids.length > 0 && (
        <Section title={t("avoided")}>
          <ul className="plain-list">
            {me.avoids.map((other) => (
              <Line key={other.id} actions={<AvoidButtons player={other} />}>
                <PlayerLink player={other} />
              </Line>
            ))}
          </ul>
        </Section>
      )}
      <OwnData me={me} />
    </>
  );
}

export default function Account(): JSX.Element {
  const t = useStrings(strings);
  const [code, setCode] = useState<string>();
  return (
    <NeedsServer>
      {(me) => (
        <Page title={t("title")}>
          {code ? (
            <RecoveryCode name={me?.name} code={code} onKept={() => setCode(undefined)} />
          ) : (
            <>
              {me && <Who me={me} />}
              {!me?.named && <Entry guest={me} onCode={setCode} />}
              {me && <Settings key={me.id} me={me} onCode={setCode} />}
            </>
          )}
        </Page>
      )}
    </NeedsServer>
  );
}
