// Its part of the rules page.
import type { Guide } from "../../web/guide/parts.ts";

export default {
  topics: [
    {
      title: { en: "Six cathedrals", de: "Sechs Kathedralen" },
      text: {
        en: "Six tiles are mixed in with the rest, one each for Aachen, Cologne, Dresden, Hamburg, Munich and Ulm. The church stands in open country, and is the end of three or four roads. You place the tile like any other. Your meeple may take one of its roads, one of its fields, or the cathedral itself.",
        de: "Sechs Plättchen werden eingemischt, je eines für Aachen, Dresden, Hamburg, Köln, München und Ulm. Die Kirche steht im Grünen, und drei oder vier Straßen enden an ihr. Du legst das Plättchen an wie jedes andere. Dein Meeple darf auf eine seiner Straßen, auf eine seiner Wiesen oder in die Kathedrale selbst.",
      },
    },
    {
      title: { en: "Roads to a cathedral", de: "Straßen zu einer Kathedrale" },
      text: {
        en: "Finishing a road that has a cathedral at one end pays 2 points a tile instead of 1. If it is still open when the game ends, it pays the usual 1.\nA road can start and end at the same cathedral. Such a loop is a single road and is scored a single time, but the cathedral’s tile counts for both of its ends.",
        de: "Wird eine Straße fertig, die an einer Kathedrale endet, bringt sie 2 Punkte je Plättchen statt 1. Ist sie bei Spielende noch offen, bringt sie wie üblich 1.\nEine Straße kann an derselben Kathedrale beginnen und enden. So eine Schleife ist eine einzige Straße und wird nur einmal gewertet, aber das Plättchen der Kathedrale zählt für beide Enden.",
      },
      rulings: [
        {
          en: "A cathedral at each end does not double a road again. It pays 2 a tile, and each of the two archbishops counts it.",
          de: "Eine Kathedrale an jedem Ende verdoppelt eine Straße nicht noch einmal. Sie bringt 2 je Plättchen, und beide Erzbischöfe zählen sie.",
        },
      ],
      examples: [
        {
          id: "cathedralRoad",
          caption: {
            en: "Red’s road leads from a monastery to the Frauenkirche.",
            de: "Die Straße von Rot führt von einem Kloster zur Frauenkirche.",
          },
          turns: ["munich 1,0 0; meeple 1,0 road:W", "U -1,0 0", "U -2,0 0", "A -3,0 270"],
          scores: [10, 0],
        },
        {
          id: "loop",
          caption: {
            en: "Red’s road leaves Dresden Cathedral to the east, and comes back from the south.",
            de: "Die Straße von Rot verlässt die Dresdner Kathedrale nach Osten und kehrt von Süden zurück.",
          },
          turns: ["dresden 0,1 0; meeple 0,1 road:E", "V 1,1 0", "V 1,2 90", "V 0,2 180"],
          scores: [10, 0],
        },
        {
          id: "twoCathedrals",
          caption: {
            en: "Red’s road runs from Hamburg to Cologne.",
            de: "Die Straße von Rot führt von Hamburg nach Köln.",
          },
          turns: ["cologne 1,0 0; meeple 1,0 road:W", "hamburg -1,0 0"],
          scores: [6, 0],
        },
      ],
    },
    {
      title: { en: "The archbishop", de: "Der Erzbischof" },
      text: {
        en: "A meeple on the cathedral is its archbishop. He is scored when the last of the cathedral’s roads is finished: add up the lengths of all those roads, and take 1 point a tile. The cathedral’s tile counts once for every road end on it. Then he goes home.\nHe needs no meeple on the roads. They count for him even if an opponent holds them, and even if they paid out long ago.\nIf some road is still open when the game ends, he gets his 1 point a tile all the same, for every road as far as it goes.",
        de: "Ein Meeple in der Kathedrale ist ihr Erzbischof. Er wird gewertet, wenn die letzte ihrer Straßen fertig ist: Zähl die Längen all dieser Straßen zusammen und nimm 1 Punkt je Plättchen. Das Plättchen der Kathedrale zählt für jedes Straßenende darauf einmal. Dann kehrt er heim.\nAuf den Straßen braucht er keinen Meeple. Sie zählen für ihn auch dann, wenn sie einem Gegner gehören oder längst gewertet sind.\nIst bei Spielende noch eine Straße offen, bekommt er trotzdem 1 Punkt je Plättchen, für jede Straße so weit, wie sie reicht.",
      },
      rulings: [
        {
          en: "If two of a cathedral’s roads run over the same ordinary tile, the archbishop counts it in each of them.",
          de: "Führen zwei Straßen einer Kathedrale über dasselbe gewöhnliche Plättchen, zählt der Erzbischof es in jeder der beiden.",
        },
      ],
      examples: [
        {
          id: "archbishop",
          caption: {
            en: "Red’s archbishop has two roads: a loop, and one that Blue holds. Both are now finished.",
            de: "Der Erzbischof von Rot hat zwei Straßen: eine Schleife und eine, die Blau gehört. Beide sind jetzt fertig.",
          },
          turns: [
            "munich 0,1 0; meeple 0,1 cathedral",
            "U -1,1 0; meeple -1,1 road:E",
            "V 1,1 0",
            "V 1,2 90",
            "V 0,2 180",
            "A -2,1 270",
          ],
          scores: [8, 6],
        },
        {
          id: "openCathedral",
          caption: {
            en: "The game ends before any of Ulm Minster’s four roads is finished.",
            de: "Die Partie endet, bevor eine der vier Straßen des Ulmer Münsters fertig ist.",
          },
          turns: ["ulm 1,0 0; meeple 1,0 cathedral", "U -1,0 0; meeple -1,0 road:E; end"],
          scores: [6, 3],
        },
        {
          id: "sharedTile",
          caption: {
            en: "Two of the roads end at the same junction, so it counts twice. The third is open when the game ends.",
            de: "Zwei der Straßen enden an derselben Kreuzung, die also zweimal zählt. Die dritte ist bei Spielende offen.",
          },
          turns: ["munich 0,1 0; meeple 0,1 cathedral", "V 1,1 0", "V 0,2 180", "W 1,2 180; pass; end"],
          scores: [7, 0],
        },
      ],
    },
  ],
  points: [
    {
      what: { en: "Road to a cathedral", de: "Straße zu einer Kathedrale" },
      finished: { en: "2 a tile", de: "2 je Plättchen" },
      open: { en: "1 a tile", de: "1 je Plättchen" },
    },
    {
      what: { en: "Archbishop, for each road", de: "Erzbischof, je Straße" },
      finished: { en: "1 a tile", de: "1 je Plättchen" },
      open: { en: "1 a tile", de: "1 je Plättchen" },
    },
  ],
  tileNotes: {
    cologne: {
      en: "Begun in 1248 and finished only in 1880, when its 157-metre twin spires made it the tallest building in the world.",
      de: "1248 begonnen und erst 1880 vollendet, als ihn seine 157 Meter hohen Doppeltürme zum höchsten Gebäude der Welt machten.",
    },
    munich: {
      en: "A late Gothic church of red brick, begun in 1468. The domes on its two towers followed around 1525.",
      de: "Eine spätgotische Kirche aus rotem Backstein, begonnen 1468. Die Hauben ihrer zwei Türme folgten um 1525.",
    },
    dresden: {
      en: "The baroque church of the Saxon court, built from 1739 by Gaetano Chiaveri. Of its 78 statues, 74 are saints.",
      de: "Die barocke Kirche des sächsischen Hofes, ab 1739 von Gaetano Chiaveri erbaut. Von ihren 78 Statuen zeigen 74 Heilige.",
    },
    hamburg: {
      en: "The “Michel” is one of Hamburg’s five main Protestant churches. Its 132-metre tower is a landmark for ships on the Elbe.",
      de: "Der „Michel“ ist eine der fünf evangelischen Hauptkirchen Hamburgs. Sein 132 Meter hoher Turm grüßt die Schiffe auf der Elbe.",
    },
    ulm: {
      en: "Paid for by the town’s citizens, from 1377. Its 161.5-metre spire of 1890 made it the world’s tallest church for over a century.",
      de: "Ab 1377 von den Bürgern der Stadt bezahlt. Sein 161,5 Meter hoher Kirchturm von 1890 war über ein Jahrhundert lang der höchste der Welt.",
    },
    aachen: {
      en: "Charlemagne built its octagon around 800, and is buried here. In 1978 it became Germany’s first World Heritage Site.",
      de: "Karl der Große ließ um 800 das Oktogon bauen und ist hier begraben. 1978 wurde der Dom Deutschlands erstes Welterbe.",
    },
  },
} satisfies Guide;
