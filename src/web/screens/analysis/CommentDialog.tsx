import { type JSX, useEffect, useRef, useState } from "react";
import { checkLimits, endOf, withComment } from "../../../study/tree.ts";
import { useGameText } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Place } from "./place.ts";
import { strings } from "./strings.ts";
import { describeFault, orFault } from "./wording.ts";

export function CommentDialog({ place, onClose }: { place: Place; onClose(): void }): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const [text, setText] = useState(endOf(place.trail).comment ?? "");
  const [refusal, setRefusal] = useState<string>();
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => field.current?.focus(), []);
  const save = (): void => {
    const trail = withComment(place.trail, text);
    const fault = orFault(() => checkLimits(trail[0]));
    setRefusal(fault ? describeFault(words, fault) : undefined);
    if (fault) return;
    place.change(trail, place.chosen);
    onClose();
  };
  const saveButton = (
    <Button variant="primary" onClick={save}>
      {t("save")}
    </Button>
  );
  return (
    <Dialog title={t("lines.comment")} onClose={onClose} actions={saveButton}>
      <div className="field">
        <textarea
          ref={field}
          aria-label={t("lines.commentField")}
          rows={5}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </div>
      {refusal && (
        <p className="field-error" role="alert">
          {refusal}
        </p>
      )}
    </Dialog>
  );
}
