import type { JSX } from "react";
import type { Spot } from "../../rules/types.ts";
import { artOfSpot } from "./art/catalogue.ts";
import type { Sign } from "./art/contract.ts";

const SIGNS: Readonly<Record<string, Sign>> = {
  road: { colour: "#5d4a35", path: "M-1-9H1V-7H6L9-4 6-1H1V9H-1V4H-6L-9 1.5-6-1H-1V-3H-4V-7H-1Z" },
  city: { colour: "#a63d22", path: "M-7-8H-4V-5H-1.5V-8H1.5V-5H4V-8H7V-2L5 0V8H2V4A2 2 0 0 0-2 4V8H-5V0L-7-2Z" },
  field: {
    colour: "#3d6f1f",
    path: "M0-10Q4-6 0-2-4-6 0-10M0 2Q0-4 7-5 7 1 0 2-7 1-7-5 0-4 0 2M.8 7.5V10H-.8V7.5Q-7 6-7 1 0 2 0 7 0 2 7 1 7 6 .8 7.5",
  },
  monastery: { colour: "#7b3f6e", path: "M-1-10H1V-8H3V-6H1V-4L8 2H6V8H2V4A2 2 0 0 0-2 4V8H-6V2H-8L-1-4V-6H-3V-8H-1Z" },
};

/** Shows what kind of feature a spot is on. */
export function SpotIcon({ spot }: { spot: Spot }): JSX.Element {
  const { colour, path } = artOfSpot(spot)?.sign ?? SIGNS[spot.split(":")[0]];
  return (
    <svg className="board-sign" viewBox="-15 -15 30 30" color={colour} aria-hidden>
      <circle r={13.5} />
      <path d={path} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}
