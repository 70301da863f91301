import type { ReactNode } from "react";
import type { Me } from "../../../protocol/players.ts";
import { useStrings } from "../../i18n.ts";
import { useServer } from "../../server.ts";
import { Loading, Mishap } from "../../ui/Mishap.tsx";
import { useMe } from "./me.ts";
import { strings } from "./strings.ts";

/** Shows a screen once it is known who looks at it. */
export function NeedsServer({ children }: { children(me: Me | null): ReactNode }): ReactNode {
  const t = useStrings(strings);
  const me = useMe();
  if (useServer() === false && !me) return <Mishap title={t("noServer.title")}>{t("noServer.text")}</Mishap>;
  return me === undefined ? <Loading /> : children(me);
}
