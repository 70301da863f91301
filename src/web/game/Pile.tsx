// The tiles that are not on the table.
import { Layers } from "lucide-react";
import type { JSX } from "react";
import type { Game } from "../../rules/game.ts";
import { describeTile } from "../../text/moves.ts";
import { TileImage } from "../board/TileImage.tsx";
import { useGameText, useTownNames } from "../gameText.ts";
import { useStrings } from "../i18n.ts";
import { type Stock, stockOf, unseenOf } from "./fits/stock.ts";
import { strings } from "./strings.ts";

interface PileProps {
  game: Game;
  /** In hand, and so no longer to come. */
  tile?: string;
  /** In place of `tile`, where there are hands or the game is a short one. */
  stock?: Stock;
}

/** The tiles that will be laid after the one that is due now, if that has been drawn. */
export function tilesToCome({ toPlay, drawn }: Stock): number {
  return toPlay - (drawn ? 1 : 0);
}

/** How many tiles are left, and every discard. */
export function PileCount({ game, tile, stock = stockOf(game, { tile }) }: PileProps): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const count = tilesToCome(stock);
  const discards = game.history.flatMap(({ move }, at) => (move.kind === "discard" ? [{ at, tile: move.tile }] : []));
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
          <span className="pile-words">{t("pile.discarded")}</span>
          {discards.map((discard) => (
            <TileImage key={discard.at} tile={discard.tile} size={26} label={describeTile(words, discard.tile)} />
          ))}
        </p>
      )}
    </div>
  );
}

interface TilesToComeProps extends PileProps {
  /** The tile whose squares are shown. */
  selected?: string;
  /** With this the tiles are buttons. It is given undefined when the selected one is pressed again. */
  onSelect?(tile: string | undefined): void;
  /** The tile that the mouse is on. */
  onPoint?(tile: string | undefined): void;
}

export function TilesToCome(props: TilesToComeProps): JSX.Element {
  const { game, tile, stock = stockOf(game, { tile }), selected, onSelect, onPoint } = props;
  const t = useStrings(strings);
  const words = useGameText();
  const townNames = useTownNames();
  const kinds = [...unseenOf(stock)];
  if (kinds.length === 0) return <p className="panel-note">{t("pile.empty")}</p>;
  return (
    <ul className="tiles-to-come plain-list" onPointerLeave={() => onPoint?.(undefined)}>
      {kinds.map(([id, count]) => {
        const picture = (
          <>
            <TileImage tile={id} label={describeTile(words, id)} townNames={townNames} />
            <b>×{count}</b>
          </>
        );
        return (
          <li key={id} title={describeTile(words, id)}>
            {onSelect ? (
              <button
                type="button"
                className="tile-to-come"
                aria-pressed={id === selected}
                onClick={() => onSelect(id === selected ? undefined : id)}
                onPointerEnter={({ pointerType }) => pointerType === "mouse" && onPoint?.(id)}
              >
                {picture}
              </button>
            ) : (
              picture
            )}
          </li>
        );
      })}
    </ul>
  );
}
