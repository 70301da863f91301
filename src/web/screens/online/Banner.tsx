import { Eye, Hourglass, Repeat, WifiOff } from "lucide-react";
import type { JSX } from "react";
import { useStrings } from "../../i18n.ts";
import { strings } from "./strings.ts";

const ICONS = { reconnecting: WifiOff, joining: Hourglass, watching: Eye, rematch: Repeat };

export type BannerKind = keyof typeof ICONS;

export function Banner({ kind }: { kind: BannerKind }): JSX.Element {
  const t = useStrings(strings);
  const Icon = ICONS[kind];
  return (
    <p role="status" className="online-banner" data-kind={kind}>
      <Icon size="1.1em" aria-hidden />
      {t(`banner.${kind}`)}
    </p>
  );
}
