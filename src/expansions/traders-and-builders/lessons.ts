import type { Lesson } from "../../web/guide/parts.ts";

export default [
  {
    id: "goods",
    title: { en: "Goods", de: "Waren" },
    laid: ["U 1,0 0", "TB15 0,-1 90; meeple 0,-1 city:N"],
    tasks: [
      {
        text: {
          en: "Blue holds this city, but its wine goes to whoever finishes it. Close it! Then we end this game.",
          de: "Die Stadt gehört Blau, aber ihren Wein erhält, wer sie vollendet. Schließ sie! Dann beenden wir das Spiel.",
        },
        turn: "E 0,-2 180",
        reply: ["end"],
      },
    ],
    done: {
      en: "Blue scored 6 for the city. But you have the most wine, and that pays 10 at the end.",
      de: "Blau hat 6 für die Stadt erhalten. Aber du hast den meisten Wein, und das bringt am Ende 10.",
    },
  },
  {
    id: "builder",
    title: { en: "The builder", de: "Der Baumeister" },
    laid: ["W 1,0 0; meeple 1,0 road:W", "B 0,1 0"],
    tasks: [
      {
        text: {
          en: "Extend your road, and put your builder on it.",
          de: "Verlängere deine Straße und stell deinen Baumeister darauf.",
        },
        turn: "U -1,0 0; builder -1,0 road:E",
        reply: ["B -1,1 0"],
      },
      {
        text: {
          en: "Extend the builder’s road again, and see what happens.",
          de: "Verlängere die Straße des Baumeisters noch einmal und sieh, was passiert.",
        },
        turn: "U -2,0 0",
      },
      {
        text: { en: "An extra turn! Use it to finish the road.", de: "Ein Extrazug! Vollende damit die Straße." },
        turn: "A -3,0 270",
      },
    ],
    done: {
      en: "The road pays 5, and the builder comes home with your meeple. An extra turn never earns another.",
      de: "Die Straße bringt 5, und der Baumeister kommt mit deinem Meeple heim. Ein Extrazug bringt nie einen weiteren.",
    },
  },
  {
    id: "pig",
    title: { en: "The pig", de: "Das Schwein" },
    laid: ["E 0,-1 180; meeple 0,-1 field:NNW", "U 1,0 0"],
    tasks: [
      {
        text: {
          en: "Extend your farmer’s field, and put your pig in it. Then we end this game.",
          de: "Erweitere die Wiese deines Bauern und stell dein Schwein darauf. Dann beenden wir das Spiel.",
        },
        turn: "B 0,-2 0; pig 0,-2 field:NNW",
        reply: ["end"],
      },
    ],
    done: {
      en: "With your pig there, each finished city pays you 4.",
      de: "Mit deinem Schwein bringt dir dort jede fertige Stadt 4.",
    },
  },
] satisfies Lesson[];
