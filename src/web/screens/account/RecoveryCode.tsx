import { Check, Download } from "lucide-react";
import { type JSX, useEffect, useRef } from "react";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { Section } from "./Section.tsx";
import { strings } from "./strings.ts";

/** Not a dialog, which a stray tap would close for good. */
export function RecoveryCode({ name, code, onKept }: { name?: string; code: string; onKept(): void }): JSX.Element {
  const t = useStrings(strings);
  const shown = useRef<HTMLParagraphElement>(null);
  useEffect(() => shown.current?.focus(), []);
  const save = (): void =>
    download("minster-recovery.json", JSON.stringify({ site: location.host, name, code }, null, 2));
  return (
    <Section title={t("code.title")}>
      <p>{t("code.text")}</p>
      <p ref={shown} className="account-code" tabIndex={-1}>
        {code}
      </p>
      <div className="row">
        <Button icon={Download} onClick={save}>
          {t("code.save")}
        </Button>
        <Button variant="primary" icon={Check} onClick={onKept}>
          {t("code.kept")}
        </Button>
      </div>
    </Section>
  );
}
