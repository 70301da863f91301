import type { JSX } from "react";
import { useStrings } from "../../i18n.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { strings } from "./strings.ts";

/** The link for watching a game or, with a token, the private one to a seat. */
export function LinkDialog({ id, token, onClose }: { id: string; token?: string; onClose: () => void }): JSX.Element {
  const t = useStrings(strings);
  const kind = token ? "seatLink" : "watchLink";
  return (
    <Dialog title={t(`${kind}.title`)} onClose={onClose}>
      <p>{t(`${kind}.text`)}</p>
      <ShareLink route={token ? `/online/${id}/${token}` : `/online/${id}`} label={t(`${kind}.label`)} />
    </Dialog>
  );
}
