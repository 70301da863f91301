// Its part of the rules page.
import type { Guide } from "../../web/guide/parts.ts";

export default {
  topics: [
    {
      title: { en: "The abbot and gardens", de: "Der Abt und die Gärten" },
      text: {
        en: "Everyone gets an abbot, and some tiles now have a garden. You may place your abbot instead of a meeple, but only on a monastery or a garden. Gardens are for abbots alone. A garden is finished and scored exactly like a monastery.",
        de: "Jeder bekommt einen Abt, und einige Plättchen haben nun einen Garten. Du darfst deinen Abt statt eines Meeples setzen, aber nur in ein Kloster oder einen Garten. Gärten sind allein für Äbte. Ein Garten wird genau wie ein Kloster fertig und gewertet.",
      },
    },
    {
      title: { en: "Recalling the abbot", de: "Den Abt zurückholen" },
      text: {
        en: "Instead of placing a meeple, you may take your abbot back before his monastery or garden is finished. He scores right away: 1 point for his tile, and 1 for each tile around it. The fairy gives no bonus for this.",
        de: "Statt einen Meeple zu setzen, darfst du deinen Abt zurückholen, bevor sein Kloster oder Garten fertig ist. Er punktet sofort: 1 für sein Plättchen und 1 für jedes Plättchen ringsum. Die Fee gibt dafür keinen Bonus.",
      },
      examples: [
        {
          id: "recall",
          caption: {
            en: "Red takes the abbot back from a garden that has three neighbours.",
            de: "Rot holt den Abt aus einem Garten mit drei Nachbarn zurück.",
          },
          turns: ["Eg 0,-1 180; abbot 0,-1 garden", "U 1,0 0", "U -1,0 0; recall"],
          scores: [4, 0],
        },
      ],
    },
  ],
  points: [
    {
      what: { en: "Garden", de: "Garten" },
      finished: { en: "9", de: "9" },
      open: { en: "1, and 1 a neighbour", de: "1, dazu 1 je Nachbar" },
    },
  ],
  withCathedrals: {
    rulings: [{ en: "The abbot may not be an archbishop.", de: "Der Abt darf nicht Erzbischof werden." }],
  },
} satisfies Guide;
