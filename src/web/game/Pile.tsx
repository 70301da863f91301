// The tiles that are not on the table.
import { Layers } from "lucide-react";
import type { JSX } from "react";
import type { Game } from "../../rules/game.ts";
import { describeTile } from "../../text/moves.ts";
import { TileImage } from "../board/TileImage.tsx";
import { useGameText, useTownNames } from "../gameText.ts";
import { useStrings } from "../i18n.ts";
import { logOf } from "./log.ts";
import { strings } from "./strings.ts";

interface PileProps {
  game: Game;
  /** In hand, and so no longer to come. */
  tile?: string;
}

/** How many tiles are left, and every discard. */
export function PileCount({ game, tile }: PileProps): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const count = game.tilesLeft - (tile ? 1 : 0);
  const discards = logOf(game).flatMap(({ id, discard }) => (discard ? [{ id, discard }] : []));
  return (
    <div className="pile-count">
      <p>
        <Layers size="1em" aria-hidden />
        <span className="pile-words">{t("pile.left", { count })}</span>
        <span className="pile-number" aria-hidden>
          {count}
        </span>
      </p>
      {discards.length > 0 && (
        <p>
          {t("pile.discarded")}
          {discards.map(({ id, discard }) => (
            <TileImage key={id} tile={discard} size={26} label={describeTile(words, discard)} />
          ))}
        </p>
      )}
    </div>
  );
}

export function TilesToCome({ game, tile }: PileProps): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const townNames = useTownNames();
  const kinds = [...game.pile]
    .map(([id, count]) => ({ id, count: count - (id === tile ? 1 : 0) }))
    .filter(({ count }) => count > 0);
  if (kinds.length === 0) return <p className="panel-note">{t("pile.empty")}</p>;
  return (
    <ul className="tiles-to-come plain-list">
      {kinds.map(({ id, count }) => (
        <li key={id} title={describeTile(words, id)}>
          <TileImage tile={id} label={describeTile(words, id)} townNames={townNames} />
          <b>×{count}</b>
        </li>
      ))}
    </ul>
  );
}
