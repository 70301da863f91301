import type { JSX } from "react";
import { useStrings } from "../../i18n.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { strings } from "./strings.ts";

interface LinkDialogProps {
  kind: "watchLink" | "seatLink" | "unsavedSeat";
  id: string;
  token?: string;
  onClose(): void;
}

/** The link for watching a game or, with a token, the private one to a seat. */
export function LinkDialog({ kind, id, token, onClose }: LinkDialogProps): JSX.Element {
  const t = useStrings(strings);
  return (
    <Dialog title={t(`${kind}.title`)} onClose={onClose}>
      <p>{t(`${kind}.text`)}</p>
      <ShareLink
        route={token ? `/online/${id}/${token}` : `/online/${id}`}
        label={t(token ? "seatLink.label" : "watchLink.label")}
      />
    </Dialog>
  );
}
