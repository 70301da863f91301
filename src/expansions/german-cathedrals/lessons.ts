import type { Lesson } from "../../web/guide/parts.ts";

export default [
  {
    id: "cathedralRoad",
    title: { en: "The road to a cathedral", de: "Die Straße zur Kathedrale" },
    laid: ["U -1,0 0", "E 0,-1 180"],
    tasks: [
      {
        text: {
          en: "Six German cathedrals join the game. This is Munich’s Frauenkirche. Place it, and put a highwayman on its left road.",
          de: "Sechs deutsche Kathedralen kommen ins Spiel. Das ist die Münchner Frauenkirche. Leg sie an und setz einen Wegelagerer auf ihre linke Straße.",
        },
        turn: "munich 1,0 0; meeple 1,0 road:W",
        reply: ["U -2,0 0"],
      },
      {
        text: {
          en: "A finished road that ends at a cathedral scores double. Close its other end.",
          de: "Eine fertige Straße, die an einer Kathedrale endet, zählt doppelt. Schließ ihr anderes Ende.",
        },
        turn: "A -3,0 270",
      },
    ],
    done: {
      en: "5 tiles × 2 = 10 points. The cathedral’s own tile counts as one of them.",
      de: "5 Plättchen × 2 = 10 Punkte. Das Plättchen der Kathedrale zählt dabei mit.",
    },
  },
  {
    id: "loop",
    title: { en: "The loop", de: "Die Schleife" },
    laid: ["U 1,0 0", "V 1,1 0"],
    tasks: [
      {
        text: {
          en: "Here is Dresden Cathedral. Place it, and put a highwayman on its right road.",
          de: "Hier kommt die Dresdner Kathedrale. Leg sie an und setz einen Wegelagerer auf ihre rechte Straße.",
        },
        turn: "dresden 0,1 0; meeple 0,1 road:E",
        reply: ["V 1,2 90"],
      },
      {
        text: {
          en: "A road may come back to the cathedral that it left. Close the loop.",
          de: "Eine Straße darf zu ihrer Kathedrale zurückführen. Schließ die Schleife.",
        },
        turn: "V 0,2 180",
      },
    ],
    done: {
      en: "Only four tiles, but the cathedral’s counts twice, once for each end of the road: 5 × 2 = 10 points.",
      de: "Nur vier Plättchen, aber das der Kathedrale zählt zweimal, einmal für jedes Ende der Straße: 5 × 2 = 10 Punkte.",
    },
  },
  {
    id: "archbishop",
    title: { en: "The archbishop", de: "Der Erzbischof" },
    laid: ["U 1,0 0", "V 1,1 0", "V 1,2 90", "U -1,0 0"],
    tasks: [
      {
        text: {
          en: "A meeple may also go on the cathedral itself, as its archbishop. Place the tile, and try it.",
          de: "Ein Meeple darf auch in die Kathedrale selbst, als ihr Erzbischof. Leg das Plättchen an und probier es aus.",
        },
        turn: "munich 0,1 0; meeple 0,1 cathedral",
        reply: ["U -1,1 0; meeple -1,1 road:E"],
      },
      {
        text: {
          en: "The archbishop scores every road of his cathedral, even one that Blue holds. Close the loop first.",
          de: "Der Erzbischof wertet jede Straße seiner Kathedrale, sogar die von Blau. Schließ zuerst die Schleife.",
        },
        turn: "V 0,2 180",
        reply: ["E -1,2 180"],
      },
      {
        text: {
          en: "No points yet: he waits until all his roads are finished. Now close Blue’s road.",
          de: "Noch keine Punkte: Er wartet, bis alle seine Straßen fertig sind. Schließ jetzt die Straße von Blau.",
        },
        turn: "A -2,1 270",
      },
    ],
    done: {
      en: "Your archbishop gets a point for each tile of each road: 5 + 3 = 8. Blue still scores the road: 3 × 2 = 6.",
      de: "Dein Erzbischof bekommt einen Punkt für jedes Plättchen jeder Straße: 5 + 3 = 8. Blau wertet die Straße trotzdem: 3 × 2 = 6.",
    },
  },
  {
    id: "unfinished",
    title: { en: "When the game ends", de: "Am Spielende" },
    tasks: [
      {
        text: {
          en: "What if the roads are never finished? Place Ulm Minster with an archbishop. The game ends after Blue’s turn.",
          de: "Und wenn die Straßen nie fertig werden? Leg das Ulmer Münster an, mit Erzbischof. Nach dem Zug von Blau ist Schluss.",
        },
        turn: "ulm 1,0 0; meeple 1,0 cathedral",
        reply: ["U -1,0 0; meeple -1,0 road:E", "end"],
      },
    ],
    done: {
      en: "Your archbishop still counts his roads: 3 + 1 + 1 + 1 = 6. Blue’s open road is not doubled: 1 a tile makes 3.",
      de: "Dein Erzbischof zählt trotzdem seine Straßen: 3 + 1 + 1 + 1 = 6. Die offene Straße von Blau zählt nicht doppelt: 1 je Plättchen ergibt 3.",
    },
  },
] satisfies Lesson[];
