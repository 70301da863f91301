import type { ExpansionArt } from "../../../web/board/art/contract.ts";

export const art: ExpansionArt = {
  sign: { colour: "#94690a", path: "M-8 4-10-7-4.5-2 0-9 4.5-2 10-7 8 4ZM-8 5.5H8V8.5H-8Z" },
  pieces: ["king", "robber"],
  paintings: () => import("./paintings.ts"),
};
