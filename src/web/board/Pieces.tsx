// The pieces on the table.
import { type JSX, useState } from "react";
import type { Square } from "../../rules/types.ts";
import { FigureIcon } from "./FigureIcon.tsx";
import { foremost } from "./Ghosts.tsx";
import { COLOUR_NAMES, type ColourName } from "./palette.ts";
import type { Piece, Scene } from "./props.ts";
import { anchorKey, bySquare, pointOf, positionAt, type TilesBySquare } from "./squares.ts";

interface Shown extends Square {
  key: string;
  figure: string;
  colour?: ColourName;
  large?: boolean;
  state: "standing" | "pending" | "ghost" | "roaming" | "leaving";
}

function lookOf({ kind, spot, player }: Piece): string {
  if (player === undefined || !["meeple", "large"].includes(kind)) return kind;
  if (spot === "cathedral") return "archbishop";
  return spot?.startsWith("field") ? "farmer" : kind;
}

function piecesOf(scene: Scene, tiles: TilesBySquare): Shown[] {
  const { colours = COLOUR_NAMES, pendingPiece, ghosts = [], pieces = [] } = scene;
  const roams = (piece: Piece): boolean => piece.player === undefined && piece.count === undefined;
  const identity = (piece: Piece): string =>
    roams(piece) ? piece.kind : `${piece.kind} ${anchorKey(piece)} ${piece.player}`;
  const shown = (piece: Piece, state: Shown["state"], ground = tiles): Shown => {
    const { x, y } = pointOf(piece, ground);
    const aside = roams(piece) && piece.spot ? (x - piece.x > 0.5 ? -0.26 : 0.26) : 0;
    return {
      x: x + aside,
      y,
      key: `${identity(piece)} ${state}`,
      figure: lookOf(piece),
      colour: piece.player === undefined ? undefined : colours[piece.player],
      large: piece.kind === "large",
      state,
    };
  };
  const staying = pieces.filter((piece) => !pendingPiece || identity(piece) !== identity(pendingPiece));
  return [
    ...staying.map((piece) => shown(piece, roams(piece) ? "roaming" : "standing")),
    ...(pendingPiece ? [shown(pendingPiece, roams(pendingPiece) ? "roaming" : "pending")] : []),
    ...foremost(ghosts).flatMap(({ piece, tile }) =>
      piece ? [shown(piece, "ghost", bySquare([...tiles.values(), tile]))] : [],
    ),
  ];
}

export function Pieces({ scene, tiles }: { scene: Scene; tiles: TilesBySquare }): JSX.Element {
  const pieces = piecesOf(scene, tiles);
  const standing = pieces.filter(({ state }) => state === "standing");
  const [before, setBefore] = useState(standing);
  const [leaving, setLeaving] = useState<Shown[]>([]);
  const keysOf = (list: Shown[]): string[] => list.map(({ key }) => key);
  // A figure that has gone is kept for as long as it takes to see it go.
  if (`${keysOf(before)}` !== `${keysOf(standing)}`) {
    const gone = [...leaving, ...before].filter(({ key }) => !keysOf(standing).includes(key));
    setBefore(standing);
    setLeaving(gone.map((piece) => ({ ...piece, state: "leaving" })));
  }
  return (
    <>
      {[...pieces, ...leaving].map(({ key, state, figure, colour, large, ...at }) => (
        <div
          key={key}
          className={`board-piece board-piece-${state}`}
          style={positionAt(at)}
          data-figure={figure}
          data-large={large || undefined}
          onAnimationEnd={() => state === "leaving" && setLeaving((all) => all.filter((piece) => piece.key !== key))}
        >
          <FigureIcon figure={figure} colour={colour} large={large} size="100%" />
        </div>
      ))}
    </>
  );
}
