import { Save, Share2, Trash2 } from "lucide-react";
import { type JSX, useState } from "react";
import { createPortal } from "react-dom";
import { useStrings } from "../../i18n.ts";
import { common } from "../../strings.ts";
import { IconButton } from "../../ui/Button.tsx";
import { ConfirmDialog, Dialog } from "../../ui/Dialog.tsx";
import { Select } from "../../ui/fields.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { follows } from "./essence.ts";
import { setupRoute } from "./link.ts";
import { SaveSetupDialog } from "./SaveSetupDialog.tsx";
import { SetupTerms } from "./SetupTerms.tsx";
import { type Setup, savedSetups, useSetups } from "./setups.ts";
import { strings } from "./strings.ts";

interface SetupPickerProps {
  /** The form as it stands. */
  value: Setup;
  onChoose(setup: Setup): void;
  /** Whether the form's games can have a clock. */
  clocks: boolean;
}

/** Fills a form from a named set-up, and saves or shares what the form holds. */
export function SetupPicker({ value, onChoose, clocks }: SetupPickerProps): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const setups = useSetups();
  const [chosenId, setChosenId] = useState<string>();
  const [dialog, setDialog] = useState<"save" | "share" | "delete">();
  const close = (): void => setDialog(undefined);
  const fitting = setups.filter(({ setup }) => follows(value, setup, { clocks }));
  const current = fitting.find(({ id }) => id === chosenId) ?? fitting.at(0);
  const options = setups.map(({ id, name }) => ({ value: id, label: name }));
  const choose = (id: string): void => {
    const chosen = setups.find((each) => each.id === id);
    setChosenId(id);
    if (chosen) onChoose(chosen.setup);
  };
  const saved = (id?: string): void => {
    setChosenId(id ?? chosenId);
    close();
  };
  // A named one is passed on whole, also with a clock that this form does not show.
  const shown = { ...value, clock: clocks ? value.clock : current?.setup.clock };
  return (
    <div className="setup-picker">
      <Select
        label={t("named.label")}
        hideLabel
        value={current?.id ?? ""}
        options={current ? options : [...options, { value: "", label: t("named.own") }]}
        onChange={choose}
      />
      {current?.builtIn === false ? (
        <IconButton icon={Trash2} label={t("named.delete")} onClick={() => setDialog("delete")} />
      ) : (
        <IconButton icon={Save} label={t("named.save")} onClick={() => setDialog("save")} />
      )}
      <IconButton icon={Share2} label={t("named.share")} onClick={() => setDialog("share")} />
      {!clocks && shown.clock && <p className="field-hint">{t("named.noClock")}</p>}
      {dialog === "save" && <SaveSetupDialog setup={shown} onClose={saved} />}
      {dialog === "share" &&
        // Outside the form, where Enter in the link's field would start the game.
        createPortal(
          <Dialog title={t("named.share")} onClose={close}>
            <SetupTerms setup={shown} />
            <ShareLink route={setupRoute({ name: current?.name, setup: shown })} label={t("named.link")} />
          </Dialog>,
          document.body,
        )}
      {dialog === "delete" && current && (
        <ConfirmDialog
          title={t("named.delete")}
          confirm={tCommon("delete")}
          onConfirm={() => savedSetups.remove(current.id)}
          onClose={close}
        >
          {t("named.deleteText", { name: current.name })}
        </ConfirmDialog>
      )}
    </div>
  );
}
