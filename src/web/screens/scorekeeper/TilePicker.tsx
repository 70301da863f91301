// The tiles that fit a square, already turned, to pick the one that lies on the real table.
import { type JSX, useState } from "react";
import type { Game } from "../../../rules/game.ts";
import type { Move, Rotation, Square } from "../../../rules/types.ts";
import {
  byLooks,
  groupOf,
  hasMark,
  TILE_GROUPS,
  TILE_MARKS,
  type TileGroup,
  type TileMark,
} from "../../../scorekeeper/fits.ts";
import { describeTile } from "../../../text/moves.ts";
import { TileImage } from "../../board/TileImage.tsx";
import { useGameText, useTownNames } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { WhenNear } from "../../ui/WhenNear.tsx";
import { strings } from "./strings.ts";

export type TileMove = Extract<Move, { tile: string }>;
type Filter = TileGroup | TileMark;

/** Up to this many tiles are in view at once on a phone, and need no filter. */
const FEW = 12;
const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

const rotationOf = (move: TileMove): Rotation => (move.kind === "place" ? move.rotation : 0);
const passes = (tile: string, filter: Filter): boolean => groupOf(tile) === filter || hasMark(tile, filter as TileMark);

/** The square among its neighbours, as the dialog hides the board. */
function Surroundings({ game, square }: { game: Game; square: Square }): JSX.Element {
  return (
    <div className="picker-around" aria-hidden>
      {AROUND.map(({ x, y }) => {
        const laid = game.tiles.find((tile) => tile.x === square.x + x && tile.y === square.y + y);
        return <div key={`${x},${y}`}>{laid && <TileImage tile={laid.tile} rotation={laid.rotation} />}</div>;
      })}
    </div>
  );
}

interface TilePickerProps {
  game: Game;
  /** None for a discard. */
  square?: Square;
  moves: TileMove[];
  onPick(move: TileMove): void;
  onClose(): void;
}

export function TilePicker({ game, square, moves, onPick, onClose }: TilePickerProps): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const townNames = useTownNames();
  const [filter, setFilter] = useState<Filter>();
  const filters = [...TILE_GROUPS, ...TILE_MARKS].filter((each) => moves.some(({ tile }) => passes(tile, each)));
  const shown = moves.filter(({ tile }) => !filter || passes(tile, filter)).sort(byLooks);
  const groups = TILE_GROUPS.map((group) => ({ group, members: shown.filter(({ tile }) => groupOf(tile) === group) }));
  return (
    <Dialog title={t(square ? "picker.title" : "picker.discard")} onClose={onClose}>
      <div className="picker-head">
        {square && <Surroundings game={game} square={square} />}
        {moves.length > FEW ? (
          <fieldset className="picker-filters" aria-label={t("picker.filter")}>
            {filters.map((each) => (
              <Button
                key={each}
                aria-pressed={each === filter}
                onClick={() => setFilter(each === filter ? undefined : each)}
              >
                {t(`looks.${each}`)}
              </Button>
            ))}
          </fieldset>
        ) : (
          <p className="muted">{t(square ? "picker.turned" : "picker.discardLine")}</p>
        )}
      </div>
      <div key={filter} className="picker-list">
        {groups
          .filter(({ members }) => members.length > 0)
          .map(({ group, members }) => (
            <section key={group}>
              <h3>{t(`looks.${group}`)}</h3>
              <div className="picker-tiles">
                {members.map((move) => {
                  const rotation = rotationOf(move);
                  const name = `${move.tile} ${rotation}`;
                  return (
                    <button
                      key={name}
                      type="button"
                      data-pick={name}
                      aria-label={describeTile(words, move.tile, rotation)}
                      // The second half of a double click on the square picks nothing.
                      onClick={({ detail }) => detail < 2 && onPick(move)}
                    >
                      <WhenNear className="picker-tile">
                        <TileImage tile={move.tile} rotation={rotation} townNames={townNames} />
                      </WhenNear>
                    </button>
                  );
                })}
              </div>
            </section>
          ))}
        {square && <p className="picker-missing muted">{t("picker.missing")}</p>}
      </div>
    </Dialog>
  );
}
