import { Download, Trash2 } from "lucide-react";
import { type JSX, useState } from "react";
import type { Me } from "../../../protocol/players.ts";
import { useStrings } from "../../i18n.ts";
import { get, request } from "../../net/api.ts";
import { useRequest } from "../../net/useRequest.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { download } from "../../ui/download.ts";
import { notify } from "../../ui/notices.tsx";
import { describeRefusal } from "./errors.ts";
import { Form, PasswordField } from "./Form.tsx";
import { leaveBrowser } from "./me.ts";
import { Section } from "./Section.tsx";
import { strings } from "./strings.ts";

export function OwnData({ me }: { me: Me }): JSX.Element {
  const t = useStrings(strings);
  const { busy, run } = useRequest(describeRefusal);
  const [deleting, setDeleting] = useState(false);
  const save = async (): Promise<void> =>
    download("minster-player.json", JSON.stringify(await get("api/me/data"), null, 2));

  async function remove(fields: Record<string, string>): Promise<void> {
    await request("DELETE", "api/me", fields);
    await leaveBrowser();
    notify(t("data.deleted"));
  }

  return (
    <Section title={t("data.title")}>
      <p>{t("data.text")}</p>
      <div className="row">
        <Button icon={Download} disabled={busy} onClick={() => run(save)}>
          {t("data.download")}
        </Button>
        <Button variant="danger" icon={Trash2} onClick={() => setDeleting(true)}>
          {t("data.delete")}
        </Button>
      </div>
      {deleting && (
        <Dialog title={t("data.delete")} onClose={() => setDeleting(false)}>
          <Form danger submit={t("data.confirm")} onSubmit={remove} refusals={{ "wrong-password": t("wrongPassword") }}>
            <p>{t("data.warning")}</p>
            {me.named && <PasswordField />}
          </Form>
        </Dialog>
      )}
    </Section>
  );
}
