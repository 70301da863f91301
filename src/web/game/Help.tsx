import type { JSX } from "react";
import type { Game } from "../../rules/game.ts";
import { expansionName } from "../../text/names.ts";
import { useGameText } from "../gameText.ts";
import { useStrings } from "../i18n.ts";
import { strings } from "./strings.ts";

const KEYS = [
  ["← ↑ → ↓", "arrows"],
  ["↵", "enter"],
  ["R", "rotate"],
  ["M", "action"],
  ["T", "tile"],
  ["C", "confirm"],
  ["Esc", "back"],
  ["U", "undo"],
  ["Y", "redo"],
  ["+ − 0", "zoom"],
  ["B", "board"],
  ["S", "scores"],
] as const;

/** What is in play, what the marks mean, and the keys. */
export function Help({ game }: { game: Game }): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const sets = [t("help.base"), ...game.expansions.map((expansion) => expansionName(words, expansion))];
  return (
    <div className="help stack">
      <p>
        <b>{sets.join(" · ")}</b> {!game.rules.farmers && t("help.noFarmers")}
      </p>
      <p>{t("help.pointing")}</p>
      <p>{t("help.marks")}</p>
      <dl>
        {KEYS.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{t(`help.keys.${meaning}`)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
