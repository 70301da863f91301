import { type JSX, type SyntheticEvent, useState } from "react";
import { createPortal } from "react-dom";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { notify } from "../../ui/notices.tsx";
import { essenceOf } from "./essence.ts";
import type { SharedSetup } from "./link.ts";
import { SetupTerms } from "./SetupTerms.tsx";
import { MAX_SETUP_NAME, saveSetup, setupNamed, useSetups } from "./setups.ts";
import { strings } from "./strings.ts";

export function SaveSetupDialog(props: SharedSetup & { onClose(savedId?: string): void }): JSX.Element {
  const { setup, onClose } = props;
  const t = useStrings(strings);
  const setups = useSetups();
  const [name, setName] = useState(props.name ?? "");
  const namesake = setupNamed(name, setups);
  const save = (event: SyntheticEvent): void => {
    event.preventDefault();
    // React would pass it on to the form that this dialog was opened from.
    event.stopPropagation();
    if (namesake?.builtIn) return;
    onClose(saveSetup(name, essenceOf(setup), setups));
    notify(t("named.saved"));
  };
  return createPortal(
    <Dialog title={t("named.save")} onClose={() => onClose()}>
      <form className="stack" onSubmit={save}>
        <TextField
          label={t("named.name")}
          value={name}
          onChange={(text) => setName(text.trimStart())}
          maxLength={MAX_SETUP_NAME}
          error={namesake?.builtIn ? t("named.builtIn") : undefined}
          warning={namesake?.builtIn === false ? t("named.replaces") : undefined}
          required
        />
        <SetupTerms setup={setup} />
        <Button type="submit" variant="primary">
          {t("named.confirm")}
        </Button>
      </form>
    </Dialog>,
    document.body,
  );
}
