// Shows who holds each field. One tile is 100 units.
import { type JSX, memo, useId } from "react";
import type { Shape } from "./art/shapes.ts";
import { COLOUR_NAMES, PALETTE, type PlayerColour } from "./palette.ts";
import type { Scene } from "./props.ts";
import { anchorKey, shapeOfAll, type TilesBySquare } from "./squares.ts";

/** The side of the pattern that repeats, and the length of one holder's stretch of fence. */
const REPEAT = 100;
const DASH = 14;
const STRIPES = 3;
/** Where each holder's emblem goes. */
const SOWN = ["17 17", "83 83", "83 17", "17 83", "50 33", "50 67"];

/** Diagonals across the pattern, and on past its corners: every `every`th, from the `first`. */
function stripes(first: number, every: number): string {
  const count = Math.ceil(STRIPES / every) * every;
  const offsets = Array.from(
    { length: (2 * count) / every + 1 },
    (_, index) => ((first + index * every) * REPEAT) / count,
  );
  return offsets.map((offset) => `M${offset + 5}-5l${-REPEAT - 10} ${REPEAT + 10}`).join("");
}

/** Striped and fenced in its holders' colours, and sown with their emblems. The grass still shows between. */
function Field({ shape: { area, rim }, holders }: { shape: Shape; holders: PlayerColour[] }): JSX.Element {
  const id = useId();
  return (
    <>
      <pattern id={id} width={REPEAT} height={REPEAT} patternUnits="userSpaceOnUse">
        {holders.map(({ fill, emblem }, index) => (
          <g key={fill}>
            {/* On white, a colour stays itself; on grass, red would turn brown and green would vanish. */}
            <path d={stripes(index, holders.length)} stroke="#fff" strokeWidth={7} opacity={0.35} />
            <path d={stripes(index, holders.length)} stroke={fill} strokeWidth={3.6} opacity={0.8} />
            <path
              d={emblem}
              fill={fill}
              stroke="#fff"
              strokeWidth={2}
              transform={`translate(${SOWN[index]})scale(.7)`}
            />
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
