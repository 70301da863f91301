// Its part of the rules page.
import type { Guide } from "../../web/guide/parts.ts";

export default {
  topics: [
    {
      title: { en: "The abbey", de: "Die Abtei" },
      text: {
        en: "This set adds twelve tiles, and gives everyone an abbey, a mayor, a wagon and a barn. A hole is an empty square with a tile on all four sides. While there is one, you may begin your turn by laying your abbey in it instead of drawing. You must decide before you see the next tile.\nThe abbey fits any hole, and is a monastery. Every road and city that meets it ends there, though it does not count as one of their tiles. It joins no fields, and earns no extra turn.\nWhen the tiles run out, everyone who still has an abbey gets one last chance to lay it, in turn order. The fairy pays nothing as those turns begin.",
        de: "Diese Erweiterung bringt zwölf Plättchen und für jeden eine Abtei, einen Bürgermeister, einen Wagen und einen Gutshof. Ein Loch ist ein leeres Feld mit Plättchen an allen vier Seiten. Solange es eines gibt, darfst du zu Beginn deines Zugs deine Abtei hineinlegen, statt zu ziehen. Entscheiden musst du, bevor du das nächste Plättchen siehst.\nDie Abtei passt in jedes Loch und ist ein Kloster. Jede Straße und Stadt, die auf sie trifft, endet dort, ohne dass sie als deren Plättchen zählt. Sie verbindet keine Wiesen und bringt keinen Extrazug.\nSind die Plättchen aufgebraucht, darf reihum jeder seine Abtei ein letztes Mal legen. Zu Beginn dieser Züge zahlt die Fee nichts.",
      },
    },
    {
      title: { en: "The mayor", de: "Der Bürgermeister" },
      text: {
        en: "The mayor goes only into a city. In the majority he counts for as many meeples as the city has pennants. With no pennant he keeps others out, but cannot score it.",
        de: "Der Bürgermeister geht nur in eine Stadt. Für die Mehrheit zählt er so viele Meeples, wie die Stadt Wappen hat. Ohne Wappen hält er zwar andere fern, kann sie aber nicht werten.",
      },
      examples: [
        {
          id: "mayor",
          caption: {
            en: "With two pennants, Red’s mayor outweighs Blue’s knight.",
            de: "Mit zwei Wappen überstimmt Rots Bürgermeister den Ritter von Blau.",
          },
          turns: ["D 1,0 0; mayor 1,0 city:N", "M 0,-1 180; meeple 0,-1 city:E", "M 1,-1 270"],
          scores: [12, 0],
        },
      ],
    },
    {
      title: { en: "The wagon", de: "Der Wagen" },
      text: {
        en: "The wagon goes wherever a meeple may, except on a field or a tower. When its feature is scored, whoever wins it, you may take the wagon home or move it on: to a road, city, monastery or cathedral that is empty and unfinished, on its own tile or one of the eight around it, but not the dragon’s.\nThat can happen in another player’s turn. Several wagons move in turn order, once everything has been scored. The fairy stays behind.",
        de: "Der Wagen darf überallhin, wo ein Meeple hin darf, außer auf eine Wiese oder einen Turm. Wird sein Gebiet gewertet, gleich für wen, darfst du ihn heimholen oder weiterziehen: auf eine freie, unfertige Straße, Stadt, ein Kloster oder eine Kathedrale auf seinem Plättchen oder einem der acht ringsum, aber nicht zum Drachen.\nDas kann im Zug eines anderen geschehen. Mehrere Wagen ziehen reihum, nachdem alles gewertet ist. Die Fee bleibt zurück.",
      },
    },
    {
      title: { en: "The barn", de: "Der Gutshof" },
      text: {
        en: "The barn goes on a corner of the tile that you have just laid, where four tiles meet and all four show only field there. That field must have no barn yet. Its farmers are scored at once, at 3 a finished city, and go home.\nNo farmer may be placed in a barn’s field. Farmers whose field is joined to it later are scored at once too, but at 1 a city. A pig adds its 1 and the fairy her 3 both times.\nAt the end, your barn pays you 4 for every finished city that its field touches, even if other barns stand there. The dragon does not eat it.",
        de: "Der Gutshof kommt auf eine Ecke des eben gelegten Plättchens, an der vier Plättchen zusammenstoßen und alle vier nur Wiese zeigen. Auf dieser Wiese darf noch kein Gutshof stehen. Ihre Bauern werden sofort gewertet, mit 3 je fertige Stadt, und gehen heim.\nAuf die Wiese eines Gutshofs darf kein Bauer gesetzt werden. Bauern, deren Wiese später mit ihr verbunden wird, werden ebenfalls sofort gewertet, aber mit 1 je Stadt. Ein Schwein bringt beide Male seinen Punkt, die Fee ihre 3.\nAm Ende bringt dir dein Gutshof 4 für jede fertige Stadt an seiner Wiese, auch wenn dort weitere Gutshöfe stehen. Der Drache frisst ihn nicht.",
      },
      rulings: [
        {
          en: "Without farmers, or with the first edition’s, the barn stays in the box.",
          de: "Ohne Bauern oder mit denen der ersten Ausgabe bleibt der Gutshof in der Schachtel.",
        },
      ],
      examples: [
        {
          id: "barn",
          caption: {
            en: "Blue’s barn pays off Red’s farmer. Then the game ends.",
            de: "Der Gutshof von Blau zahlt Rots Bauern aus. Dann endet das Spiel.",
          },
          turns: ["E 0,-1 180; meeple 0,-1 field:NNW", "B 0,-2 0", "B 1,-2 0", "B 1,-1 0; barn 1,-1; end"],
          scores: [3, 4],
        },
      ],
    },
  ],
  withCathedrals: {
    rulings: [
      {
        en: "The wagon may be an archbishop, and the mayor may not.",
        de: "Der Wagen darf Erzbischof werden, der Bürgermeister nicht.",
      },
      {
        en: "An abbey finishes a cathedral’s road like any other.",
        de: "Eine Abtei beendet die Straße einer Kathedrale wie jede andere.",
      },
    ],
    examples: [
      {
        id: "wagon",
        caption: {
          en: "Red’s wagon scores its road, and rolls into the cathedral. Then the game ends.",
          de: "Rots Wagen wertet seine Straße und rollt in die Kathedrale. Dann endet das Spiel.",
        },
        with: ["german-cathedrals"],
        turns: ["munich 1,0 0; wagon 1,0 road:W", "A -1,0 270; pass; wagon 1,0 cathedral; end"],
        scores: [11, 0],
      },
      {
        id: "abbey",
        caption: {
          en: "Red’s abbey closes the road that leaves the cathedral to the south.",
          de: "Rots Abtei schließt die Straße, die von der Kathedrale nach Süden führt.",
        },
        with: ["german-cathedrals"],
        turns: [
          "munich 1,0 0; meeple 1,0 road:S",
          "B 0,1 0",
          "B 0,2 0",
          "B 1,2 0",
          "B 2,2 0",
          "E 2,1 90",
          "abbey 1,1; pass",
        ],
        scores: [2, 0],
      },
    ],
  },
  points: [
    {
      what: { en: "Barn", de: "Gutshof" },
      finished: { en: "never", de: "nie" },
      open: { en: "4 a finished city", de: "4 je fertige Stadt" },
    },
  ],
} satisfies Guide;
