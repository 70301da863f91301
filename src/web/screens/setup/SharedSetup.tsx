// Opens a set-up that was shared as a link. It changes nothing until the player says what to do with it.
import { Globe, Save, Users } from "lucide-react";
import { type JSX, useMemo, useState } from "react";
import { useLocation, useParams } from "wouter";
import { useStrings } from "../../i18n.ts";
import { useServer } from "../../server.ts";
import { Button } from "../../ui/Button.tsx";
import { Mishap } from "../../ui/Mishap.tsx";
import { Page } from "../../ui/Page.tsx";
import { applyOnline } from "../online/form.ts";
import { parseSetupCode } from "./link.ts";
import { applyLocally } from "./plan.ts";
import { SaveSetupDialog } from "./SaveSetupDialog.tsx";
import { SetupTerms } from "./SetupTerms.tsx";
import { strings } from "./strings.ts";

export default function SharedSetup(): JSX.Element {
  const t = useStrings(strings);
  const [, navigate] = useLocation();
  const server = useServer();
  const { code } = useParams<{ code: string }>();
  const shared = useMemo(() => parseSetupCode(code), [code]);
  const [saving, setSaving] = useState(false);
  if ("fault" in shared) return <Mishap title={t("shared.refused")}>{t(`shared.${shared.fault}`, shared)}</Mishap>;
  const open = (apply: typeof applyLocally, address: string): void => {
    apply(shared.setup);
    navigate(address);
  };
  return (
    <Page title={shared.name || t("shared.title")}>
      <section className="card stack">
        <p>{t("shared.text")}</p>
        <SetupTerms setup={shared.setup} />
        <div className="row">
          <Button variant="primary" icon={Users} onClick={() => open(applyLocally, "/new")}>
            {t("shared.local")}
          </Button>
          {server && (
            <Button icon={Globe} onClick={() => open(applyOnline, "/online")}>
              {t("shared.online")}
            </Button>
          )}
          <Button icon={Save} onClick={() => setSaving(true)}>
            {t("named.save")}
          </Button>
        </div>
      </section>
      {saving && <SaveSetupDialog {...shared} onClose={() => setSaving(false)} />}
    </Page>
  );
}
