import { featureName, listOf } from "../../../text/names.ts";
import type { Translate } from "../../i18n.ts";
import type { Narrator } from "../narrator.ts";
import type { strings } from "../strings.ts";
import type { Prospect } from "./prospects.ts";

type T = Translate<typeof strings>;

/** Rounding never makes a chance look certain, or impossible. */
export function percent(t: T, chance: number): string {
  const whole = chance === 0 || chance === 1 ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));
  return t("fits.percent", { whole });
}

export function headingOf(t: T, say: Narrator, { tiles, finishes }: Prospect): string {
  const count = tiles.reduce((sum, { copies }) => sum + copies, 0);
  if (finishes.length === 0) return t("fits.fit", { count });
  const features = finishes.map((feature) => {
    const name = featureName(say.words, feature);
    return feature.holders.length > 0 ? `${name} (${say.players(feature.holders)})` : name;
  });
  return t("fits.finish", { count, features: listOf(say.words, features) });
}

/** For a screen reader. */
export function describeProspects(t: T, say: Narrator, prospects: readonly Prospect[]): string {
  if (prospects.length === 0) return t("fits.none");
  const sentences = prospects.flatMap((prospect) => {
    const odds = prospect.odds?.map((chance, player) => `${say.names[player]} ${percent(t, chance)}`);
    return [headingOf(t, say, prospect), ...(odds ? [t("fits.odds", { odds: odds.join(", ") })] : [])];
  });
  return sentences.join(". ");
}
