import type { Lesson } from "../../web/guide/parts.ts";

export default [
  {
    id: "abbey",
    title: { en: "The abbey", de: "Die Abtei" },
    laid: ["W 1,0 0; meeple 1,0 road:S", "B 0,1 0", "B 0,2 0", "B 1,2 0", "B 2,2 0", "E 2,1 90"],
    tasks: [
      {
        text: {
          en: "Your road runs into a hole. Lay your abbey there instead of drawing, and put a monk in it.",
          de: "Deine Straße führt in ein Loch. Leg deine Abtei hinein, statt zu ziehen, und setz einen Mönch darauf.",
        },
        turn: "abbey 1,1; meeple 1,1 monastery",
      },
    ],
    done: {
      en: "The abbey ended your road, which paid 1, and your monk lacks only one neighbour. You have just one abbey, so choose its moment.",
      de: "Die Abtei hat deine Straße beendet, die 1 brachte, und deinem Mönch fehlt nur noch ein Nachbar. Du hast nur eine Abtei, wähle also den Moment gut.",
    },
  },
  {
    id: "mayor",
    title: { en: "The mayor", de: "Der Bürgermeister" },
    tasks: [
      {
        text: {
          en: "Begin a city, and put your mayor in it.",
          de: "Beginne eine Stadt und stell deinen Bürgermeister hinein.",
        },
        turn: "D 1,0 0; mayor 1,0 city:N",
        reply: ["M 0,-1 180; meeple 0,-1 city:E"],
      },
      {
        text: {
          en: "The mayor counts as one meeple for each pennant. Join Blue’s city, with a second pennant.",
          de: "Der Bürgermeister zählt je Wappen als ein Meeple. Verbinde deine Stadt mit der von Blau, mit einem zweiten Wappen.",
        },
        turn: "M 1,-1 270",
      },
    ],
    done: {
      en: "With 2 pennants he outvotes Blue’s knight, and you alone get the 12 points.",
      de: "Mit 2 Wappen überstimmt er den Ritter von Blau, und du allein erhältst die 12 Punkte.",
    },
  },
  {
    id: "wagon",
    title: { en: "The wagon", de: "Der Wagen" },
    tasks: [
      {
        text: {
          en: "Place the junction, and put your wagon on its left road.",
          de: "Leg die Kreuzung an und stell deinen Wagen auf ihre linke Straße.",
        },
        turn: "W 1,0 0; wagon 1,0 road:W",
        reply: ["B 1,-1 0"],
      },
      {
        text: {
          en: "Finish the road, with no meeple. Then move the wagon on, into the monastery beside it.",
          de: "Vollende die Straße, ohne Meeple. Zieh den Wagen dann weiter, in das Kloster daneben.",
        },
        turn: "A -1,0 270; pass; wagon 1,-1 monastery",
      },
    ],
    done: {
      en: "The wagon scored 3, and is at work again without costing you a turn.",
      de: "Der Wagen hat 3 gebracht und ist schon wieder im Einsatz, ohne dich einen Zug zu kosten.",
    },
  },
  {
    id: "barn",
    title: { en: "The barn", de: "Der Gutshof" },
    laid: ["E 0,-1 180; meeple 0,-1 field:NNW", "B 0,-2 0", "B 1,-2 0", "U -1,0 0"],
    tasks: [
      {
        text: {
          en: "This tile makes four fields meet at a corner. Build your barn there. Then we end this game.",
          de: "Mit diesem Plättchen stoßen vier Wiesen an einer Ecke zusammen. Bau dort deinen Gutshof. Dann beenden wir das Spiel.",
        },
        turn: "B 1,-1 0; barn 1,-1",
        reply: ["end"],
      },
    ],
    done: {
      en: "Your farmer was paid 3 at once and came home. At the end the barn scored the same city again, for 4.",
      de: "Dein Bauer wurde sofort mit 3 ausgezahlt und kam heim. Am Ende hat der Gutshof dieselbe Stadt noch einmal gewertet, mit 4.",
    },
  },
] satisfies Lesson[];
