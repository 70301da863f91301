import type { JSX } from "react";
import type { Look } from "./art/brush.ts";
import type { Ghost, Scene } from "./props.ts";
import { positionAt, squareKey } from "./squares.ts";
import { Tile } from "./Tiles.tsx";

function squareOf({ tile, piece }: Ghost): string | undefined {
  const at = tile ?? piece;
  return at && squareKey(at);
}

/** One ghost for each square: the one that is being looked at, or else the first. */
export function foremost(ghosts: readonly Ghost[]): Ghost[] {
  const ordered = ghosts.toSorted((a, b) => Number(a.faint ?? false) - Number(b.faint ?? false));
  return ordered.filter((ghost) => ordered.find((other) => squareOf(other) === squareOf(ghost)) === ghost);
}

/** The tiles and ranks of turns that were not played. Their pieces are drawn with all the others. */
export function Ghosts({
  ghosts = [],
  townNames,
  look,
}: Pick<Scene, "ghosts" | "townNames"> & { look: Look }): JSX.Element {
  return (
    <>
      {foremost(ghosts).map((ghost) => {
        const { tile, piece, faint } = ghost;
        const at = tile ?? piece;
        const ranks = ghosts.flatMap((other) => (squareOf(other) === squareOf(ghost) ? (other.rank ?? []) : []));
        return (
          at && (
            <div key={squareKey(at)} data-ghost={squareKey(at)}>
              {tile && <Tile {...tile} state={faint ? "faint" : "ghost"} look={look} town={townNames?.[tile.tile]} />}
              {ranks.length > 0 && (
                <span className="board-rank" style={positionAt(at)} aria-hidden>
                  {ranks.join(" · ")}
                </span>
              )}
            </div>
          )
        );
      })}
    </>
  );
}
