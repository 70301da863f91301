import type { ExpansionArt } from "../../../web/board/art/contract.ts";

export const art: ExpansionArt = {
  sign: {
    colour: "#565068",
    path: "M-6-10H-3.5V-8H-1.2V-10H1.2V-8H3.5V-10H6V-5L4-3 5.5 10H2V6A2 2 0 0 0-2 6V10H-5.5L-4-3-6-5ZM-1-3V1H1V-3Z",
  },
  marks: { tower: { radius: 14, on: "any", central: true } },
  pieces: ["floor"],
  spots: { tower: {} },
  paintings: () => import("./paintings.ts"),
};
