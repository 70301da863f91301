import type { JSX } from "react";
import { isBlankName, NOT_IN_NAMES } from "../../../protocol/games.ts";
import { useStrings } from "../../i18n.ts";
import { isAmong } from "../../names.ts";
import { useServerInfo } from "../../net/links.ts";
import { useStored } from "../../storage.ts";
import { common } from "../../strings.ts";
import { TextField } from "../../ui/fields.tsx";
import { leadOnAtEnter } from "../../ui/input.ts";
import { useMe } from "../account/me.ts";
import { lastName } from "./seats.ts";
import { strings } from "./strings.ts";

/** What the field holds, which is kept from one game to the next. A player who has taken a name goes by it. */
export function useOwnName(): string {
  const me = useMe();
  const typed = useStored(lastName);
  return me?.named ? me.name : (typed ?? me?.name ?? "");
}

interface NameFieldProps {
  /** The names of those who are seated already. */
  others?: readonly string[];
  /** More of the form follows, so Enter does not send it. */
  leadsOn?: boolean;
}

/** Its form cannot be sent without a name. */
export function NameField({ others = [], leadsOn }: NameFieldProps): JSX.Element {
  const t = useStrings(strings);
  const tCommon = useStrings(common);
  const name = useOwnName();
  const named = useMe()?.named;
  return (
    <TextField
      label={t("yourName")}
      value={name}
      error={name !== "" && isBlankName(name) ? t("blankName") : undefined}
      warning={isAmong(name, others) ? tCommon("repeatedName") : undefined}
      onChange={(text) => lastName.write(text.replace(NOT_IN_NAMES, "").trimStart())}
      maxLength={useServerInfo()?.nameLength}
      autoComplete="nickname"
      readOnly={named}
      required
      {...(leadsOn && { enterKeyHint: "next", onKeyDown: leadOnAtEnter })}
    />
  );
}
