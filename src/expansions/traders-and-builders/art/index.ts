import type { ExpansionArt } from "../../../web/board/art/contract.ts";

export const art: ExpansionArt = {
  sign: {
    colour: "#7a1f4d",
    path: "M-5-9H5L6.6-5.5H-6.6ZM-7-4H7Q8 0 7 4H-7Q-8 0-7-4M-6.6 5.5H6.6L5 9H-5ZM0-1.8-1.8 0 0 1.8 1.8 0Z",
  },
  marks: { goods: { radius: 13, on: "own" } },
  pieces: ["builder", "pig", "wine", "grain", "cloth"],
  paintings: () => import("./paintings.ts"),
};
