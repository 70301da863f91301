import type { JSX } from "react";
import { useStrings } from "../../i18n.ts";
import CreateGame from "../online/CreateGame.tsx";
import { offer } from "./offer.ts";
import { strings } from "./strings.ts";

export default function NewTable(): JSX.Element {
  const t = useStrings(strings);
  return (
    <CreateGame
      title={t("tables.new")}
      submit={t("tables.submit")}
      afterCreate={(ticket) => offer(`api/tables/${ticket.id}`, ticket)}
    >
      <p className="field-hint">{t("tables.hint")}</p>
    </CreateGame>
  );
}
