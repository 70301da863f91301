// The buttons that open the list of turns and end the game. Each brings its own dialog.
import { Flag, Pencil } from "lucide-react";
import { type JSX, useState } from "react";
import { ending } from "../../../scorekeeper/replay-sheet.ts";
import { useStrings } from "../../i18n.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { strings } from "./strings.ts";
import { TurnList } from "./TurnList.tsx";
import type { SheetControl } from "./useSheet.ts";

interface SheetButtonProps {
  sheet: SheetControl;
  /** An icon alone, to leave room for other buttons. */
  brief?: boolean;
}

function Opener(props: { icon: typeof Flag; label: string; brief?: boolean; onOpen(): void }): JSX.Element {
  const { icon, label, brief, onOpen } = props;
  // The second half of a double click on "No meeple" would land here.
  const open = ({ detail }: { detail: number }): unknown => detail < 2 && onOpen();
  if (brief) return <IconButton variant="plain" icon={icon} label={label} onClick={open} />;
  return (
    <Button icon={icon} onClick={open}>
      {label}
    </Button>
  );
}

export function TurnsButton({ sheet, brief }: SheetButtonProps): JSX.Element {
  const t = useStrings(strings);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Opener icon={Pencil} label={t("turns.title")} brief={brief} onOpen={() => setOpen(true)} />
      {open && <TurnList sheet={sheet} onClose={() => setOpen(false)} />}
    </>
  );
}

export function EndButton({ sheet, brief }: SheetButtonProps): JSX.Element {
  const t = useStrings(strings);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Opener icon={Flag} label={t("end.button")} brief={brief} onOpen={() => setAsking(true)} />
      {asking && (
        <ConfirmDialog
          title={t("end.title")}
          confirm={t("end.confirm")}
          onConfirm={() => sheet.amend(...ending(sheet))}
          onClose={() => setAsking(false)}
        >
          {t("end.text")}
        </ConfirmDialog>
      )}
    </>
  );
}
