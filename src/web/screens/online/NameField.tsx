import type { JSX } from "react";
import { NOT_IN_NAMES } from "../../../protocol/games.ts";
import { useStrings } from "../../i18n.ts";
import { useServerInfo } from "../../net/links.ts";
import { TextField } from "../../ui/fields.tsx";
import { strings } from "./strings.ts";

/** Its form cannot be sent without a name that the server will take. */
export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): JSX.Element {
  const t = useStrings(strings);
  return (
    <TextField
      label={t("yourName")}
      value={name}
      onChange={(text) => onChange(text.replace(NOT_IN_NAMES, "").trimStart())}
      maxLength={useServerInfo()?.nameLength}
      autoComplete="nickname"
      required
    />
  );
}
