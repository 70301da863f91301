import "./setup.css";
import { type JSX, useState } from "react";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { COLOUR_NAMES, type ColourName } from "../../board/palette.ts";
import { useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";

interface ColourPickerProps {
  label: string;
  value: ColourName;
  onChange(colour: ColourName): void;
}

/** A meeple that opens the six colours. */
export function ColourPicker({ label, value, onChange }: ColourPickerProps): JSX.Element {
  const t = useStrings(common);
  const [open, setOpen] = useState(false);
  const choose = (colour: ColourName): void => {
    setOpen(false);
    onChange(colour);
  };
  return (
    <>
      <Button
        className="button-icon"
        aria-label={`${label}: ${t(`colour.${value}`)}`}
        title={label}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <FigureIcon figure="meeple" colour={value} size={34} />
      </Button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <div className="setup-colours">
            {COLOUR_NAMES.map((colour) => (
              <Button key={colour} aria-pressed={colour === value} onClick={() => choose(colour)}>
                <FigureIcon figure="meeple" colour={colour} size={52} />
                {t(`colour.${colour}`)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
