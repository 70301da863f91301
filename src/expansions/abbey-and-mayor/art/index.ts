import type { ExpansionArt } from "../../../web/board/art/contract.ts";
import { CENTRE } from "../../../web/board/art/geometry.ts";

export const art: ExpansionArt = {
  sign: { colour: "#a12a22", path: "M-8 9V0H-10L-6-6.5 0-10 6-6.5 10 0H8V9H4V1H-4V9ZM-1.6-5V-2H1.6V-5Z" },
  pieces: ["mayor", "wagon", "barn", "abbey"],
  // The abbey has no field, and covers its tile.
  site: ({ id }) => (id === "abbey" ? { yard: { segment: 0, at: CENTRE, radius: 75 } } : {}),
  paintings: () => import("./paintings.ts"),
};
