// The tiles that fit a square, already turned, to pick the one that lies on the real table.
import { type JSX, useEffect, useState } from "react";
import type { Game } from "../../../rules/game.ts";
import type { Move, Square } from "../../../rules/types.ts";
import { byLooks, groupOf, marksOf, TILE_GROUPS, type TilePick } from "../../../scorekeeper/fits.ts";
import { say, type Translate } from "../../../text/i18n.ts";
import { describeTile } from "../../../text/moves.ts";
import { TileImage } from "../../board/TileImage.tsx";
import { capitalised } from "../../game/narrator.ts";
import { useGameText, useTownNames } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { WhenNear } from "../../ui/WhenNear.tsx";
import { onPickerKey } from "./picker-keys.ts";
import { Surroundings } from "./Surroundings.tsx";
import { strings } from "./strings.ts";

/** Up to this many tiles are in view at once on a phone, and need no filter. */
const FEW = 12;

const passes = (tile: string, filter: string): boolean => groupOf(tile) === filter || marksOf(tile).includes(filter);

/** As the description of a tile has it. */
function markName(words: Translate, mark: string): string {
  const asBuilding = say(words, `tile.${mark}`, { defaultValue: say(words, `spot.${mark}`) });
  return capitalised(say(words, `mark.${mark}`, { defaultValue: asBuilding }));
}

interface TilePickerProps {
  game: Pick<Game, "tiles">;
  /** None for a discard. */
  square?: Square;
  picks: TilePick[];
  onPick(move: Move): void;
  onClose(): void;
}

export function TilePicker({ game, square, picks, onPick, onClose }: TilePickerProps): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const townNames = useTownNames();
  const [filter, setFilter] = useState<string>();
  const filters = [
    ...TILE_GROUPS.map((id) => ({ id, label: t(`looks.${id}`) })).filter(({ id }) =>
      picks.some(({ tile }) => passes(tile, id)),
    ),
    ...[...new Set(picks.flatMap(({ tile }) => marksOf(tile)))].map((id) => ({ id, label: markName(words, id) })),
  ];
  const shown = picks.filter(({ tile }) => !filter || passes(tile, filter)).sort(byLooks);
  const groups = TILE_GROUPS.map((group) => ({ group, members: shown.filter(({ tile }) => groupOf(tile) === group) }));
  useEffect(() => {
    document.addEventListener("keydown", onPickerKey);
    return () => document.removeEventListener("keydown", onPickerKey);
  }, []);
  return (
    <Dialog title={t(square ? "picker.title" : "picker.discard")} onClose={onClose}>
      <div className="picker-head">
        {square && <Surroundings tiles={game.tiles} square={square} />}
        {picks.length > FEW ? (
          <fieldset className="picker-filters" aria-label={t("picker.filter")}>
            {filters.map(({ id, label }) => (
              <Button key={id} aria-pressed={id === filter} onClick={() => setFilter(id === filter ? undefined : id)}>
                {label}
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
                {members.map(({ move, tile, rotation }) => {
                  const name = `${tile} ${rotation}`;
                  return (
                    <button
                      key={name}
                      type="button"
                      data-pick={name}
                      aria-label={describeTile(words, tile, rotation)}
                      // The second half of a double click on the square picks nothing.
                      onClick={({ detail }) => detail < 2 && onPick(move)}
                    >
                      <WhenNear className="picker-tile">
                        <TileImage tile={tile} rotation={rotation} townNames={townNames} />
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
