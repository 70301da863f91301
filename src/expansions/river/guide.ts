// Its part of the rules page.
import type { Guide } from "../../web/guide/parts.ts";

export default {
  topics: [
    {
      title: { en: "Laying the river", de: "Den Fluss legen" },
      text: {
        en: "Twelve river tiles open the game. The source replaces the start tile, which is left out. Ten more follow in random order, then the lake, and only then the ordinary tiles. Each one must continue the river where it ends.\nMeeples go on these tiles as usual, but never in the water. The river is a border between fields.",
        de: "Zwölf Flussplättchen eröffnen die Partie. Die Quelle ersetzt das Startplättchen, das aus dem Spiel bleibt. Zehn weitere folgen in zufälliger Reihenfolge, dann der See, und erst danach die gewöhnlichen Plättchen. Jedes muss den Fluss an seinem Ende fortsetzen.\nMeeples setzt du auf diese Plättchen wie sonst, aber nie ins Wasser. Der Fluss trennt Wiesen voneinander.",
      },
      rulings: [
        {
          en: "The river’s bends must alternate between left and right, as seen going downstream. Straight tiles in between make no difference.",
          de: "Flussabwärts gesehen müssen die Kurven des Flusses zwischen links und rechts abwechseln. Gerade Stücke dazwischen ändern daran nichts.",
        },
      ],
      examples: [
        {
          id: "river",
          caption: {
            en: "This river bends right, then left. Its next bend must go right.",
            de: "Dieser Fluss biegt nach rechts, dann nach links. Seine nächste Kurve muss nach rechts gehen.",
          },
          turns: ["RV4 1,0 90", "RV8 2,0 0", "RV8 2,1 180", "RV3 3,1 0"],
          scores: [0, 0],
        },
      ],
    },
    {
      title: { en: "Other rules for the river", de: "Andere Regeln für den Fluss" },
      text: {
        en: "When you set up a game you can bar only the U-turn, which is two like bends on tiles that follow each other. A river tile that then fits nowhere is discarded.\nYou can also shuffle the usual start tile in with the others, in place of leaving it in the box.",
        de: "Beim Einrichten kannst du nur die Kehre verbieten, also zwei gleiche Kurven auf Plättchen, die direkt aufeinander folgen. Ein Flussplättchen, das dann nirgends passt, wird abgeworfen.\nDu kannst außerdem das übliche Startplättchen untermischen, statt es in der Schachtel zu lassen.",
      },
    },
  ],
} satisfies Guide;
