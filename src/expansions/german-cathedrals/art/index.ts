import type { ExpansionArt } from "../../../web/board/art/contract.ts";
import { CENTRE } from "../../../web/board/art/geometry.ts";
import { indicesOf } from "../../../web/board/art/sides.ts";
import { cathedralPicture, ribbonOutline } from "./ribbon.ts";

export const art: ExpansionArt = {
  sign: { colour: "#27508f", path: "M-8 8V-1L-5-10-2-1V1L0-1 2 1V-1L5-10 8-1V8H2V5L0 3-2 5V8Z" },
  spots: { cathedral: { role: "archbishop", stand: [18, -1] } },
  site: (kind) => ({ yard: { segment: indicesOf(kind, "cathedral")[0], at: CENTRE, radius: 29 } }),
  // The first page shows these, so there is nothing to gain by fetching them later.
  paintings: {
    building: ({ id }, town) => cathedralPicture(id, town),
    nameplate: ribbonOutline,
    roles: {
      archbishop: {
        pose: "translate(0 6)scale(.92)",
        stoop: 6,
        over: [
          ["M-14-25Q-22-43 0-58 22-43 14-25Z", "#fff8e1"],
          ["M-3-53H3V-31H15L14-25H-14L-15-31H-3Z", "#e9ae1c"],
        ],
      },
    },
  },
};
