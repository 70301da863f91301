import type { ExpansionArt } from "../../../web/board/art/contract.ts";

export const art: ExpansionArt = {
  sign: { colour: "#a8561a", path: "M-8-5Q-9-9-5-8.5-2-11 1-8.5 5-9 4-5V-3H7Q9-3 9-1V4Q9 6 7 6H4V9H-8ZM4-1V4H7V-1Z" },
  marks: { cityCathedral: { radius: 27, on: "own", central: true }, inn: { radius: 16, on: "roadside" } },
  pieces: ["large"],
  paintings: () => import("./paintings.ts"),
};
