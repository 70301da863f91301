// Its part of the rules page.
import type { Guide } from "../../web/guide/parts.ts";

export default {
  topics: [
    {
      title: { en: "The two titles", de: "Die beiden Titel" },
      text: {
        en: "This set adds five tiles. Whoever finishes the first city becomes king, and stays so until someone finishes a city of more tiles. The robber goes in the same way to whoever finishes the longest road. It is laying the last tile that counts, and not holding the feature. Each tile counts once here.\nAt the end the king gets 1 point for every finished city on the table, and the robber 1 for every finished road.",
        de: "Diese Erweiterung bringt fünf Plättchen. Wer die erste Stadt vollendet, wird König und bleibt es, bis jemand eine Stadt aus mehr Plättchen vollendet. Ebenso wird Räuber, wer die längste Straße vollendet. Es zählt, wer das letzte Plättchen legt, nicht wem das Gebiet gehört. Jedes Plättchen zählt hier einmal.\nAm Ende erhält der König 1 Punkt für jede fertige Stadt auf dem Tisch und der Räuber 1 für jede fertige Straße.",
      },
      examples: [
        {
          id: "king",
          caption: {
            en: "Red finishes a city of two tiles, and Blue one of three. Then the game ends.",
            de: "Rot vollendet eine Stadt aus zwei Plättchen, Blau eine aus drei. Dann endet das Spiel.",
          },
          turns: ["E 0,-1 180", "E 0,-2 0", "G 0,-3 90", "E 0,-4 180; pass; end"],
          scores: [0, 2],
        },
      ],
    },
  ],
  withCathedrals: {
    text: {
      en: "For the robber, a cathedral’s tile counts once, even in a loop.",
      de: "Für den Räuber zählt das Plättchen einer Kathedrale einmal, auch in einer Schleife.",
    },
  },
  points: [
    {
      what: { en: "King", de: "König" },
      finished: { en: "never", de: "nie" },
      open: { en: "1 a finished city", de: "1 je fertige Stadt" },
    },
    {
      what: { en: "Robber", de: "Räuber" },
      finished: { en: "never", de: "nie" },
      open: { en: "1 a finished road", de: "1 je fertige Straße" },
    },
  ],
} satisfies Guide;
