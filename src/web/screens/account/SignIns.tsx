import { KeyRound, LogOut } from "lucide-react";
import { type JSX, useState } from "react";
import type { SignIn } from "../../../protocol/players.ts";
import { useDates } from "../../dates.ts";
import { useStrings } from "../../i18n.ts";
import { request } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { deviceOf } from "./devices.ts";
import { describeRefusal } from "./errors.ts";
import { Failure } from "./Failure.tsx";
import { Form, PasswordField } from "./Form.tsx";
import { leaveBrowser } from "./me.ts";
import { Line, Section } from "./Section.tsx";
import { strings } from "./strings.ts";
import { useFetched } from "./useFetched.ts";

export function SignIns({ onCode }: { onCode(code: string): void }): JSX.Element {
  const t = useStrings(strings);
  const dates = useDates();
  const { busy, run } = useRequest(describeRefusal);
  const fetched = useFetched<{ signIns: SignIn[] }>("api/me/sign-ins");
  const signIns = fetched.data?.signIns ?? [];
  const [changing, setChanging] = useState(false);
  const end = (which: string, then: () => unknown = fetched.reload): void =>
    run(() => request("DELETE", `api/me/sign-ins${which}`).then(then));

  async function changePassword(fields: Record<string, string>): Promise<void> {
    onCode((await request<{ recoveryCode: string }>("PUT", "api/me/password", fields)).recoveryCode);
  }

  return (
    <Section title={t("signIns.title")}>
      <Failure {...fetched} />
      <ul className="plain-list">
        {signIns.map(({ id, agent, seenAt, current }) => (
          <Line
            key={id}
            actions={
              <Button icon={LogOut} disabled={busy} onClick={() => end(`/${id}`, current ? leaveBrowser : undefined)}>
                {t(current ? "signIns.signOut" : "signIns.end")}
              </Button>
            }
          >
            <b>{deviceOf(agent) || t("signIns.program")}</b>
            <p className="muted">{current ? t("signIns.here") : t("signIns.seen", { day: dates.day(seenAt) })}</p>
          </Line>
        ))}
      </ul>
      <div className="row">
        <Button icon={KeyRound} onClick={() => setChanging(true)}>
          {t("change.title")}
        </Button>
        {signIns.length > 1 && (
          <Button disabled={busy} onClick={() => end("")}>
            {t("signIns.endOthers")}
          </Button>
        )}
      </div>
      {changing && (
        <Dialog title={t("change.title")} onClose={() => setChanging(false)}>
          <Form
            submit={t("change.title")}
            onSubmit={changePassword}
            refusals={{ "wrong-password": t("wrongPassword") }}
          >
            <p>{t("change.text")}</p>
            <PasswordField />
            <PasswordField name="newPassword" fresh />
          </Form>
        </Dialog>
      )}
    </Section>
  );
}
