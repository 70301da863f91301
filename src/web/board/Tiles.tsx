import { type JSX, memo, useState } from "react";
import type { PlacedTile, Square } from "../../rules/types.ts";
import type { Look } from "./art/brush.ts";
import { ownersOfTile } from "./art/catalogue.ts";
import { artStamp, paintingsOf } from "./art/gallery.ts";
import { tileUrl } from "./art/tile.ts";
import { bitmapIsSharpAt, hasBitmap, type Subject, useBatches, useBitmap } from "./bitmaps.ts";
import type { Scene } from "./props.ts";
import { Sketch } from "./Sketch.tsx";
import { type Bounds, boundsOf, positionAt, squareKey } from "./squares.ts";
import { useArt } from "./useArt.ts";

/** So many pictures can be painted at once without holding the page up. */
const FEW = 8;

interface TileProps extends PlacedTile {
  state: "laid" | "new" | "preview" | "ghost" | "faint";
  look: Look;
  town?: string;
  /** Its size on screen, if a bitmap may stand in for its picture. */
  bitmapSize?: number;
  inView?: boolean;
  /** It can make do with the sketch until it has a bitmap. */
  patient?: boolean;
  /** Changes when its bitmap may have come. */
  batch?: number;
}

function subjectOf({ tile, rotation }: PlacedTile, look: Look, town?: string): Subject {
  return { tile, rotation, look, town, stamp: artStamp(ownersOfTile(tile)) };
}

export const Tile = memo(function Tile(props: TileProps): JSX.Element {
  const { tile, rotation, state, look, town, bitmapSize, inView = true, patient } = props;
  const loaded = useArt(ownersOfTile(tile));
  const bitmap = useBitmap(subjectOf(props, look, town), loaded ? bitmapSize : undefined, inView);
  const picture = (bitmapSize && bitmap) || (loaded && !patient && tileUrl(tile, rotation, town, look));
  const laid = state === "laid" || state === "new";
  return (
    <div
      className={`board-tile board-tile-${state}`}
      style={positionAt(props)}
      data-tile={laid ? tile : undefined}
      data-at={laid ? squareKey(props) : undefined}
    >
      {picture && <img src={picture} alt="" decoding="sync" draggable={false} />}
    </div>
  );
});

/**
 * Unseen, under everything. Chromium will not let a layer be mostly empty, so without this it splits a sprawling board
 * into a dozen layers that overlap, and blends them all at each frame.
 */
function Mat({ left, top, right, bottom }: Bounds): JSX.Element {
  const size = { width: `${(right - left) * 100}%`, height: `${(bottom - top) * 100}%` };
  return <div className="board-mat" style={{ ...positionAt({ x: left, y: top }), ...size }} />;
}

interface TilesProps extends Pick<Scene, "tiles" | "townNames"> {
  tileSize: number;
  look: Look;
  /** The part of the table that was in view when the camera last came to rest. */
  seen?: Bounds;
}

/** The laid tiles, on the edge of their cardboard. One that comes after the first render lands in its place. */
export const Tiles = memo(function Tiles({ tiles, townNames, tileSize, look, seen }: TilesProps): JSX.Element {
  const [first] = useState(() => new Set(tiles.map(squareKey)));
  const laid = new Set(tiles.map(squareKey));
  const inView = ({ x, y }: Square): boolean =>
    seen !== undefined && x + 1 > seen.left && x < seen.right && y + 1 > seen.top && y < seen.bottom;
  const batch = useBatches();
  useArt([...new Set(tiles.flatMap(({ tile }) => ownersOfTile(tile)))]);
  const bare = tiles.filter((tile) => !hasBitmap(subjectOf(tile, look, townNames?.[tile.tile])));
  const patient = bare.length > FEW;
  const sketched = bare.filter(({ tile }) => patient || !ownersOfTile(tile).every(paintingsOf));
  return (
    <>
      <Mat {...boundsOf(tiles, 1)} />
      {/* Not one SVG: with that first in its layer, Chromium draws the whole layer again at each step of a zoom. */}
      {tiles
        .filter(({ x, y }) => !laid.has(squareKey({ x, y: y + 1 })))
        .map((tile) => (
          <div key={squareKey(tile)} className="board-cardboard" style={positionAt(tile)} />
        ))}
      {sketched.length > 0 && <Sketch tiles={sketched} />}
      {tiles.map((tile) => {
        const tooClose = inView(tile) && !bitmapIsSharpAt(tileSize);
        // The sketch lies still, so a tile that lands needs a picture of its own.
        const landing = tile === tiles.at(-1) && !first.has(squareKey(tile));
        return (
          <Tile
            key={squareKey(tile)}
            {...tile}
            state={first.has(squareKey(tile)) ? "laid" : "new"}
            look={look}
            town={townNames?.[tile.tile]}
            bitmapSize={tooClose ? undefined : tileSize}
            inView={inView(tile)}
            patient={patient && !tooClose && !landing}
            batch={batch}
          />
        );
      })}
    </>
  );
});
