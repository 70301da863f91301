import type { JSX } from "react";
import type { Move, Phase } from "../../../rules/types.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import type { ColourName } from "../../board/palette.ts";
import { TileImage } from "../../board/TileImage.tsx";

interface TurnPictureProps {
  /** The first of a decision. */
  move: Move;
  phase: Phase;
  colour: ColourName;
  size?: number;
  className?: string;
}

/** The tile that was laid, or else the piece that the decision was about. */
export function TurnPicture({ move, phase, colour, ...look }: TurnPictureProps): JSX.Element {
  if (move.kind === "place") return <TileImage tile={move.tile} rotation={move.rotation} {...look} />;
  return <FigureIcon figure={phase} colour={colour} {...look} />;
}
