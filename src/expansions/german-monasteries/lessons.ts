import type { Lesson } from "../../web/guide/parts.ts";

export default [
  {
    id: "prior",
    title: { en: "The prior", de: "Der Prior" },
    tasks: [
      {
        text: {
          en: "Place the German monastery, and make your meeple its prior instead of a monk.",
          de: "Leg das deutsche Kloster an und mach deinen Meeple zum Prior statt zum Mönch.",
        },
        turn: "GM1 0,1 0; meeple 0,1 priory",
        reply: ["B 1,1 0"],
      },
      {
        text: {
          en: "A prior stays to the end, and scores his whole row and column. Lengthen his column. Then we end this game.",
          de: "Ein Prior bleibt bis zum Ende und wertet seine ganze Reihe und Spalte. Verlängere seine Spalte. Dann beenden wir das Spiel.",
        },
        turn: "B 0,2 0",
        reply: ["end"],
      },
    ],
    done: {
      en: "His own tile and 3 more in his lines make 4. Early in a real game he can grow far beyond a monk.",
      de: "Sein Plättchen und 3 weitere in seinen Linien ergeben 4. Früh in einer echten Partie kann er einen Mönch weit übertreffen.",
    },
  },
] satisfies Lesson[];
