// Every tile of a set, with the number of its copies.
import type { JSX } from "react";
import { type TileKind, tilesInGame } from "../../../rules/tiles.ts";
import { EXPANSIONS } from "../../../rules/types.ts";
import { describeTile } from "../../../text/moves.ts";
import { cathedralName } from "../../../text/names.ts";
import { TileImage } from "../../board/TileImage.tsx";
import { useGameText, useTownNames } from "../../gameText.ts";
import type { GameSet, Guide } from "../../guide/parts.ts";
import { useLanguage, useStrings } from "../../i18n.ts";
import { WhenNear } from "../../ui/WhenNear.tsx";
import { strings } from "./strings.ts";

/** A set's own tiles or, if it has none, those of the other sets that only it brings about. */
function tilesOf(set: GameSet): { kinds: TileKind[]; areVariants: boolean } {
  const own = tilesInGame(set === "base" ? [] : [set]).filter((kind) => kind.set === set);
  if (own.length > 0) return { kinds: own, areVariants: false };
  const without = new Set(tilesInGame(EXPANSIONS.filter((other) => other !== set)).map(({ id }) => id));
  return { kinds: tilesInGame(EXPANSIONS).filter(({ id }) => !without.has(id)), areVariants: true };
}

export function Gallery({
  set,
  title,
  notes,
}: {
  set: GameSet;
  title: string;
  notes: Guide["tileNotes"];
}): JSX.Element {
  const language = useLanguage();
  const t = useStrings(strings);
  const words = useGameText();
  const townNames = useTownNames();
  const { kinds, areVariants } = tilesOf(set);
  const total = kinds.reduce((sum, kind) => sum + kind.count, 0);
  return (
    <section className="rules-topic">
      <h3>
        {title} <small className="muted">{t(areVariants ? "gallery.variants" : "gallery.tiles", { total })}</small>
      </h3>
      <ul className={`plain-list ${notes ? "rules-cathedrals" : "rules-tiles"}`}>
        {kinds.map((kind) => (
          <li key={kind.id} title={describeTile(words, kind.id)} data-kind={kind.id}>
            <WhenNear className="rules-tile">
              <TileImage tile={kind.id} townNames={townNames} />
            </WhenNear>
            <span className="sr-only">{describeTile(words, kind.id)}</span>
            <p>
              {notes ? <b>{cathedralName(words, kind.id)}</b> : <span className="muted">{kind.id}</span>}{" "}
              {kind.count > 0 && <b>×{kind.count}</b>}
              {notes && <span>{notes[kind.id][language]}</span>}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
