// Shows who holds each field. One tile is 100 units.
import { type JSX, memo, useId } from "react";
import type { Shape } from "./art/shapes.ts";
import { COLOUR_NAMES, PALETTE, type PlayerColour } from "./palette.ts";
import type { Scene } from "./props.ts";
import { anchorKey, shapeOfAll, type TilesBySquare } from "./squares.ts";

const STRIPE = 25;
const DASH = 14;

/** Striped and fenced in its holders' colours, and sown with their emblems. */
function Field({ shape: { area, rim }, holders }: { shape: Shape; holders: PlayerColour[] }): JSX.Element {
  const id = useId();
  const width = STRIPE * holders.length;
  return (
    <>
      <pattern id={id} width={width} height={STRIPE * 2} patternUnits="userSpaceOnUse" patternTransform="skewX(-45)">
        {holders.map(({ fill }, index) => (
          <g key={fill} transform={`translate(${STRIPE * index})`}>
            <rect width={STRIPE} height={STRIPE * 2} fill={fill} opacity={0.16} />
            <rect width={7} height={STRIPE * 2} fill={fill} opacity={0.5} />
          </g>
        ))}
      </pattern>
      <path d={area} fill={`url(#${id})`} />
      {holders.map(({ fill }, index) => (
        <path
          key={fill}
          d={rim}
          className="board-fence"
          stroke={fill}
          strokeDasharray={holders.length > 1 ? `${DASH} ${DASH * (holders.length - 1)}` : undefined}
          strokeDashoffset={DASH * index}
        />
      ))}
    </>
  );
}

interface FieldsProps extends Pick<Scene, "fields" | "colours"> {
  tiles: TilesBySquare;
}

export const Fields = memo(function Fields({ fields = [], colours = COLOUR_NAMES, tiles }: FieldsProps): JSX.Element {
  const held = fields.filter(({ holders, places }) => holders.length > 0 && places.length > 0);
  return (
    <svg className="board-layer" viewBox="0 0 100 100" aria-hidden>
      {held.map(({ places, holders }) => (
        <Field
          key={anchorKey(places[0])}
          shape={shapeOfAll(places, tiles)}
          holders={holders.map((player) => PALETTE[colours[player]])}
        />
      ))}
    </svg>
  );
});
