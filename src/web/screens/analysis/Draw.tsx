// The draw is the analyst's to choose.
import { Dices, Layers, Trash2 } from "lucide-react";
import { type JSX, useEffect, useRef } from "react";
import type { Game } from "../../../rules/game.ts";
import type { Move } from "../../../rules/types.ts";
import { byLooks } from "../../../scorekeeper/fits.ts";
import { describeTile } from "../../../text/moves.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import { TileImage } from "../../board/TileImage.tsx";
import type { SeatView } from "../../game/session.ts";
import { useKeys } from "../../game/useKeys.ts";
import { useGameText, useTownNames } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { randomSeed } from "../../storage.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { announce } from "../../ui/notices.tsx";
import { isFocusLost } from "./focus.ts";
import { strings } from "./strings.ts";

interface DrawProps {
  game: Game;
  tile?: string;
  onDraw(tile: string): void;
}

function anyTile(game: Game): string {
  const copies = [...game.drawable].flatMap(([tile, count]) => Array<string>(count).fill(tile));
  return copies[randomSeed() % copies.length];
}

export function DrawDialog({ game, tile: held, onDraw, onClose }: DrawProps & { onClose(): void }): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const townNames = useTownNames();
  const draw = (tile: string): void => {
    onClose();
    onDraw(tile);
  };
  const kinds = [...game.drawable].map(([tile, count]) => ({ tile, count })).sort(byLooks);
  return (
    <Dialog title={t("draw.title")} onClose={onClose}>
      <Button icon={Dices} onClick={() => draw(anyTile(game))}>
        {t("draw.random")}
      </Button>
      <ul className="tiles-to-come plain-list">
        {kinds.map(({ tile, count }) => (
          <li key={tile}>
            <button
              type="button"
              className="tile-to-come"
              data-draw={tile}
              aria-pressed={tile === held}
              onClick={() => draw(tile)}
            >
              <TileImage tile={tile} label={describeTile(words, tile)} townNames={townNames} />
              <b>×{count}</b>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

interface DrawPanelProps extends DrawProps {
  seats: readonly SeatView[];
  onPick?: () => void;
  onPlay(moves: Move[]): void;
}

/** In place of the turn's panel while there is no tile to lay: none is chosen, or `tile` fits nowhere. */
export function DrawPanel({ game, seats, tile, onDraw, onPick, onPlay }: DrawPanelProps): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const { name, colour } = seats[game.toMove];
  const [headline, prompt] = [t("draw.turn", { name }), t(tile ? "draw.unfit" : "draw.prompt")];
  const confirm = tile ? () => onPlay([{ kind: "discard", tile }]) : onPick;
  const button = useRef<HTMLButtonElement>(null);
  useKeys({ c: confirm });
  useEffect(() => {
    announce(`${headline}. ${prompt}`);
    if (isFocusLost()) button.current?.focus();
  }, [headline, prompt]);
  return (
    <div className="turn">
      {tile ? (
        <TileImage tile={tile} label={describeTile(words, tile)} className="turn-tile" />
      ) : (
        <FigureIcon figure="meeple" colour={colour} className="turn-picture" />
      )}
      <div className="turn-words">
        <h2>{headline}</h2>
        <p>{prompt}</p>
      </div>
      <div className="turn-buttons">
        <IconButton variant="plain" icon={Dices} label={t("draw.random")} onClick={() => onDraw(anyTile(game))} />
        <Button
          variant="primary"
          className="turn-confirm"
          icon={tile ? Trash2 : Layers}
          onClick={({ detail }) => detail < 2 && confirm?.()}
          ref={button}
        >
          {t(tile ? "draw.discard" : "draw.choose")}
        </Button>
      </div>
    </div>
  );
}
