// Its part of the rules page.
import type { Guide } from "../../web/guide/parts.ts";

export default {
  topics: [
    {
      title: { en: "Monk or prior", de: "Mönch oder Prior" },
      text: {
        en: "Each of these six tiles shows a monastery, which may take a monk as usual. Or your meeple, large meeple or wagon may become its prior. It never has both.\nA prior stays until the game ends. He then gets 1 point for his own tile, and 1 for every tile in the lines that run from it to the north, east, south and west, each as far as its first gap.",
        de: "Jedes dieser sechs Plättchen zeigt ein Kloster, in das wie üblich ein Mönch darf. Oder dein Meeple, großer Meeple oder Wagen wird sein Prior. Beides zugleich geht nie.\nEin Prior bleibt bis zum Spielende. Dann erhält er 1 Punkt für sein Plättchen und 1 für jedes Plättchen in den Linien, die von dort nach Norden, Osten, Süden und Westen laufen, jeweils bis zur ersten Lücke.",
      },
      rulings: [
        {
          en: "The base game’s monasteries stay in the game. The printed rule takes them out.",
          de: "Die Klöster des Grundspiels bleiben im Spiel. Die gedruckte Regel nimmt sie heraus.",
        },
        { en: "The abbot may not be a prior.", de: "Der Abt darf nicht Prior werden." },
        {
          en: "Once such a monastery is surrounded, a portal may still lead a prior there, but a wagon may not move there.",
          de: "Ist ein solches Kloster ganz umbaut, darf ein Zaubergang noch einen Prior hinführen, ein Wagen aber nicht mehr hinziehen.",
        },
      ],
      examples: [
        {
          id: "prior",
          caption: {
            en: "Red’s prior has one tile to the north, one to the east and one to the south when the game ends.",
            de: "Bei Spielende hat Rots Prior je ein Plättchen im Norden, im Osten und im Süden.",
          },
          turns: ["GM1 0,1 0; meeple 0,1 priory", "B 1,1 0", "B 0,2 0", "U 1,0 0; pass; end"],
          scores: [4, 0],
        },
      ],
    },
  ],
  withCathedrals: {
    text: {
      en: "A cathedral is no monastery, and takes no prior. Its tile counts in a prior’s lines like any other.",
      de: "Eine Kathedrale ist kein Kloster und nimmt keinen Prior auf. In den Linien eines Priors zählt ihr Plättchen wie jedes andere.",
    },
  },
  points: [
    {
      what: { en: "Prior", de: "Prior" },
      finished: { en: "never", de: "nie" },
      open: { en: "1, and 1 a tile in his row and column", de: "1, und 1 je Plättchen in Reihe und Spalte" },
    },
  ],
} satisfies Guide;
