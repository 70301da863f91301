import type { Lesson } from "../../web/guide/parts.ts";

export default [
  {
    id: "capture",
    title: { en: "A capture", de: "Ein Gefangener" },
    laid: ["U 1,0 0", "B 0,1 0; meeple 0,1 monastery"],
    tasks: [
      {
        text: {
          en: "Lay the foundation beside Blue’s monk. Build a floor on it instead of placing a meeple, and capture him.",
          de: "Leg das Fundament neben den Mönch von Blau. Bau ein Stockwerk darauf, statt einen Meeple zu setzen, und fang ihn.",
        },
        turn: "TO2 1,1 0; floor 1,1; capture 0,1 monastery",
      },
    ],
    done: {
      en: "He is your prisoner now. With each floor, a tower reaches one square further along its row and column.",
      de: "Jetzt ist er dein Gefangener. Mit jedem Stockwerk reicht ein Turm in Reihe und Spalte ein Feld weiter.",
    },
  },
  {
    id: "ransom",
    title: { en: "The ransom", de: "Das Lösegeld" },
    laid: [
      "E 0,-1 180; meeple 0,-1 city:S",
      "U 1,0 0",
      "B 0,1 0; meeple 0,1 monastery",
      "TO2 1,1 0; floor 1,1; capture 0,1 monastery",
    ],
    tasks: [
      {
        text: {
          en: "Blue has captured your monk. Lay your tile, pay the ransom, and then put a meeple on the road.",
          de: "Blau hat deinen Mönch gefangen. Leg dein Plättchen, zahl das Lösegeld und setz dann einen Meeple auf die Straße.",
        },
        turn: "U -1,0 0; ransom 1 meeple; meeple -1,0 road:E",
      },
    ],
    done: {
      en: "That cost you 3, which went to Blue. Had you captured one of Blue’s, the two would have been swapped for nothing.",
      de: "Das hat dich 3 gekostet, die an Blau gingen. Hättest du einen von Blau gefangen, wären beide umsonst getauscht worden.",
    },
  },
] satisfies Lesson[];
