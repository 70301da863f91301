import type { ExpansionArt } from "../../../web/board/art/contract.ts";
import { CENTRE } from "../../../web/board/art/geometry.ts";
import { indicesOf } from "../../../web/board/art/sides.ts";

export const art: ExpansionArt = {
  sign: {
    colour: "#1d6b5c",
    path: "M0-10 3.5-5.5H1.3V-1.3H5.5V-3.5L10 0 5.5 3.5V1.3H1.3V5.5H3.5L0 10-3.5 5.5H-1.3V1.3H-5.5V3.5L-10 0-5.5-3.5V-1.3H-1.3V-5.5H-3.5Z",
  },
  spots: { priory: { role: "prior", stand: [-14, 9] } },
  site: (kind) => ({ yard: { segment: indicesOf(kind, "monastery")[0], at: CENTRE, radius: 26 } }),
  paintings: () => import("./paintings.ts"),
};
