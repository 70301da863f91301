// Every tile of a set, with the number of its copies.
import type { JSX } from "react";
import { TILE_KINDS, type TileKind } from "../../../rules/tiles.ts";
import { describeTile } from "../../../text/moves.ts";
import { cathedralName } from "../../../text/names.ts";
import { TileImage } from "../../board/TileImage.tsx";
import { useGameText, useTownNames } from "../../gameText.ts";
import { useStrings } from "../../i18n.ts";
import { WhenNear } from "../../ui/WhenNear.tsx";
import type en from "./locales/en.ts";
import type { GameSet } from "./outline.ts";
import { strings } from "./strings.ts";

/** A tile with a garden is in a game only with the abbot. */
const setOf = (kind: TileKind): GameSet => (kind.count === 0 ? "abbot" : kind.set);
const copiesOf = (kind: TileKind): number => kind.count || kind.countWithGardens;

export function Gallery({ set, title }: { set: GameSet; title: string }): JSX.Element {
  const t = useStrings(strings);
  const words = useGameText();
  const townNames = useTownNames();
  const kinds = TILE_KINDS.filter((kind) => setOf(kind) === set);
  const total = kinds.reduce((sum, kind) => sum + copiesOf(kind), 0);
  const real = set === "german-cathedrals";
  return (
    <section className="rules-topic">
      <h3>
        {title} <small className="muted">{t(set === "abbot" ? "gallery.gardens" : "gallery.tiles", { total })}</small>
      </h3>
      <ul className={`plain-list ${real ? "rules-cathedrals" : "rules-tiles"}`}>
        {kinds.map((kind) => (
          <li key={kind.id} title={describeTile(words, kind.id)} data-kind={kind.id}>
            <WhenNear className="rules-tile">
              <TileImage tile={kind.id} townNames={townNames} />
            </WhenNear>
            <span className="sr-only">{describeTile(words, kind.id)}</span>
            <p>
              {real ? <b>{cathedralName(words, kind.id)}</b> : <span className="muted">{kind.id}</span>}{" "}
              <b>×{copiesOf(kind)}</b>
              {real && <span>{t(`cathedral.${kind.id as keyof typeof en.cathedral}`)}</span>}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
