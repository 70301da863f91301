import { type FormEvent, type JSX, useId, useState } from "react";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { strings } from "./strings.ts";
import "./paste.css";

const COPY_LOG = "copy(JSON.stringify(g_gamelogs))";

interface PasteDialogProps {
  /** Takes the text as a file. If that is refused it gives the reason, and the dialog keeps the text. */
  onFile: (file: File) => Promise<string | undefined>;
  onClose: () => void;
}

export default function PasteDialog({ onFile, onClose }: PasteDialogProps): JSX.Element {
  const t = useStrings(strings);
  const id = useId();
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string>();

  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    const reason = await onFile(new File([text], t("name")));
    if (reason === undefined) onClose();
    else setRefusal(reason);
  };
  const change = (next: string): void => {
    setText(next);
    setRefusal(undefined);
  };

  return (
    <Dialog title={t("title")} onClose={onClose}>
      <form className="stack paste" onSubmit={submit}>
        <div className="field">
          <label htmlFor={id} className="field-label">
            {t("label")}
          </label>
          <textarea
            id={id}
            rows={3}
            spellCheck={false}
            autoCapitalize="off"
            aria-invalid={refusal !== undefined}
            aria-describedby={refusal && `${id}-error`}
            value={text}
            onChange={({ target }) => change(target.value)}
          />
          {refusal && (
            <p id={`${id}-error`} className="field-error" role="alert">
              {refusal}
            </p>
          )}
        </div>
        <Button type="submit" variant="primary" disabled={text.trim() === ""}>
          {t("open")}
        </Button>
        <h3>{t("how.title")}</h3>
        <ol>
          <li>{t("how.replay")}</li>
          <li>{t("how.console")}</li>
          <li>
            {t("how.command")} <code>{COPY_LOG}</code>
          </li>
          <li>{t("how.paste")}</li>
        </ol>
        <p className="muted">{t("how.limits")}</p>
      </form>
    </Dialog>
  );
}
