import { Redo2, Undo2 } from "lucide-react";
import type { ComponentProps, JSX } from "react";
import { useStrings } from "../i18n.ts";
import { IconButton } from "../ui/Button.tsx";
import { strings } from "./strings.ts";
import type { TurnControl } from "./useTurn.ts";

/** A double click, or a key that is held down, is one press. */
export function oncePerPress(action: (() => void) | undefined): ComponentProps<"button"> {
  return {
    "aria-disabled": !action,
    onClick: ({ detail }) => detail !== 2 && action?.(),
    onKeyDown: (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  };
}

export function UndoButtons({
  control: { undo, redo, takeBack },
  redoes,
}: {
  control: TurnControl;
  redoes: boolean;
}): JSX.Element {
  const t = useStrings(strings);
  return (
    <>
      <IconButton
        icon={Undo2}
        label={t(takeBack ? "turn.undoStep" : "turn.undo")}
        aria-keyshortcuts="U"
        {...oncePerPress(undo)}
      />
      {redoes && <IconButton icon={Redo2} label={t("turn.redo")} aria-keyshortcuts="Y" {...oncePerPress(redo)} />}
    </>
  );
}
