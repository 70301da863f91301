import type { ExpansionArt } from "../../../web/board/art/contract.ts";

export const art: ExpansionArt = {
  sign: {
    colour: "#c4281c",
    path: "M-10-1-4-3-2-9 0-4 6-9 4-2Q10 2 9 9H-1Q1 5-2 4L-8 7-9 5-5 2H-10ZM-2-1 0 1 1.5-1.5Z",
  },
  marks: {
    volcano: { radius: 23, on: "field", central: true },
    dragon: { radius: 12, on: "any" },
    portal: { radius: 12, on: "any" },
    princess: { radius: 11, on: "own" },
  },
  pieces: ["dragon", "fairy", "princess"],
  paintings: () => import("./paintings.ts"),
};
