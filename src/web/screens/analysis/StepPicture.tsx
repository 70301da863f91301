import type { JSX } from "react";
import type { Move } from "../../../rules/types.ts";
import { FigureIcon } from "../../board/FigureIcon.tsx";
import type { ColourName } from "../../board/palette.ts";
import { TileImage } from "../../board/TileImage.tsx";
import { iconOf } from "../../game/parts.ts";
import { WhenNear } from "../../ui/WhenNear.tsx";

/** The tile as it is turned, and whatever else was put down or moved. */
export function StepPicture({ moves, colour }: { moves: readonly Move[]; colour: ColourName }): JSX.Element {
  const laid = moves.find((move) => "tile" in move);
  const other = moves.find((move) => "x" in move && move !== laid);
  return (
    <>
      {laid && (
        <WhenNear className={`analysis-tile analysis-${laid.kind}`}>
          <TileImage tile={laid.tile} rotation={"rotation" in laid ? laid.rotation : 0} size={34} />
        </WhenNear>
      )}
      {other && (
        <FigureIcon
          figure={iconOf(other.kind)}
          spot={"spot" in other ? other.spot : undefined}
          colour={colour}
          size={18}
        />
      )}
      {!laid && !other && "–"}
    </>
  );
}
