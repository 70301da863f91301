import { Trophy } from "lucide-react";
import type { JSX } from "react";
import type { GameView } from "../../../protocol/games.ts";
import { useStrings } from "../../i18n.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { strings } from "./strings.ts";

/** The way back to the event that a game is a table of, if it is one. */
export function EventLink({ view }: { view: GameView }): JSX.Element | null {
  const t = useStrings(strings);
  const [kind, id] = view.tag?.split(":") ?? [];
  if (kind !== "event") return null;
  return (
    <LinkButton href={`/events/${id}`} icon={Trophy} variant={view.over ? "primary" : "plain"}>
      {t("toEvent")}
    </LinkButton>
  );
}
