import type { ExpansionArt } from "../../../web/board/art/contract.ts";

export const art: ExpansionArt = {
  sign: { colour: "#b52f63", path: "M-6-8-3-5 0-9 3-5 6-8Q7 1 1 2V6L7 3Q6 9 0 9T-7 3L-1 6V2Q-7 1-6-8" },
  marks: { garden: { radius: 14, on: "field", central: true } },
  pieces: ["abbot"],
  spots: { garden: {} },
  paintings: () => import("./paintings.ts"),
};
