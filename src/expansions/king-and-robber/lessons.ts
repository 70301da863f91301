import type { Lesson } from "../../web/guide/parts.ts";

export default [
  {
    id: "king",
    title: { en: "The king", de: "Der König" },
    laid: ["U 1,0 0", "E 0,-1 180", "E 0,-2 0", "G 0,-3 90"],
    tasks: [
      {
        text: {
          en: "Blue is king, for finishing a small city. Finish a larger one, and take the crown. Then we end this game.",
          de: "Blau ist König, für eine kleine fertige Stadt. Vollende eine größere und nimm die Krone. Dann beenden wir das Spiel.",
        },
        turn: "E 0,-4 180",
        reply: ["end"],
      },
    ],
    done: {
      en: "A city of 3 tiles made you king, and the king gets a point for each finished city: 2. The robber is the same, for roads.",
      de: "Eine Stadt aus 3 Plättchen hat dich zum König gemacht, und der erhält einen Punkt je fertige Stadt: 2. Der Räuber ist dasselbe für Straßen.",
    },
  },
] satisfies Lesson[];
