import { Flag } from "lucide-react";
import { type JSX, useState } from "react";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { strings } from "./strings.ts";

/** Without `onFinish` a turn is under way, and the button says that it must be played out first. */
export function FinishButton({ onFinish }: { onFinish?: () => void }): JSX.Element {
  const t = useStrings(strings);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon={Flag} aria-disabled={!onFinish} onClick={() => setAsking(onFinish !== undefined)}>
        {t(onFinish ? "finish.title" : "finish.later")}
      </Button>
      {asking && onFinish && (
        <ConfirmDialog
          title={t("finish.title")}
          confirm={t("finish.confirm")}
          onConfirm={onFinish}
          onClose={() => setAsking(false)}
        >
          {t("finish.text")}
        </ConfirmDialog>
      )}
    </>
  );
}
