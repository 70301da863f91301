// The figures on the table.
import { type JSX, useState } from "react";
import type { PlacedFigure, Square } from "../../rules/types.ts";
import { FigureIcon, type FigureLook } from "./FigureIcon.tsx";
import { COLOUR_NAMES, type ColourName } from "./palette.ts";
import type { Scene } from "./props.ts";
import { bySquare, placeKey, pointOf, positionAt, type TilesBySquare } from "./squares.ts";

interface Piece extends Square {
  key: string;
  figure: FigureLook;
  colour?: ColourName;
  large?: boolean;
  state: "standing" | "pending" | "ghost" | "roaming" | "leaving";
}

function lookOf({ figure, spot }: PlacedFigure): FigureLook {
  if (spot === "cathedral") return "archbishop";
  return spot.startsWith("field") ? "farmer" : figure;
}

function piecesOf(scene: Scene, tiles: TilesBySquare): Piece[] {
  const { figures = [], colours = COLOUR_NAMES, pendingFigure, ghost, dragon, fairy } = scene;
  const piece = (figure: PlacedFigure, state: Piece["state"], ground = tiles): Piece => ({
    ...pointOf(figure, ground),
    key: `${placeKey(figure)} ${figure.player} ${state}`,
    figure: lookOf(figure),
    colour: colours[figure.player],
    large: figure.figure === "large",
    state,
  });
  const pieces = figures.map((figure) => piece(figure, "standing"));
  if (pendingFigure) pieces.push(piece(pendingFigure, "pending"));
  if (ghost?.figure) pieces.push(piece(ghost.figure, "ghost", bySquare([...tiles.values(), ghost.tile])));
  if (dragon) pieces.push({ x: dragon.x + 0.5, y: dragon.y + 0.46, key: "dragon", figure: "dragon", state: "roaming" });
  if (fairy) {
    const { x, y } = fairy.beside ? pointOf(fairy.beside, tiles) : { x: fairy.x + 0.5, y: fairy.y + 0.5 };
    const inwards = x - fairy.x > 0.5 ? -0.26 : 0.26;
    pieces.push({ x: x + inwards, y, key: "fairy", figure: "fairy", state: "roaming" });
  }
  return pieces;
}

export function Pieces({ scene, tiles }: { scene: Scene; tiles: TilesBySquare }): JSX.Element {
  const pieces = piecesOf(scene, tiles);
  const standing = pieces.filter(({ state }) => state === "standing");
  const [before, setBefore] = useState(standing);
  const [leaving, setLeaving] = useState<Piece[]>([]);
  const keysOf = (list: Piece[]): string[] => list.map(({ key }) => key);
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
