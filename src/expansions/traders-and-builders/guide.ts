// Its part of the rules page.
import type { Guide } from "../../web/guide/parts.ts";

export default {
  topics: [
    {
      title: { en: "Goods", de: "Waren" },
      text: {
        en: "This set adds twenty-four tiles, and most show wine, grain or cloth in a city. Whoever lays the tile that finishes a city takes all the goods in it. It does not matter who holds the city, or whether anyone does.\nAt the end, the player with the most wine gets 10 points, and so for grain and for cloth. If several are level they all get the 10, but nobody who has none.",
        de: "Diese Erweiterung bringt 24 Plättchen, und die meisten zeigen Wein, Korn oder Tuch in einer Stadt. Wer das Plättchen legt, das eine Stadt vollendet, nimmt alle ihre Waren. Wem die Stadt gehört und ob sie überhaupt besetzt ist, spielt keine Rolle.\nAm Ende erhält 10 Punkte, wer den meisten Wein hat, und ebenso bei Korn und Tuch. Bei Gleichstand erhalten alle Beteiligten die 10, aber niemand, der nichts davon hat.",
      },
      examples: [
        {
          id: "goods",
          caption: {
            en: "Blue finishes Red’s city, and takes its wine. Then the game ends.",
            de: "Blau vollendet Rots Stadt und nimmt ihren Wein. Dann endet das Spiel.",
          },
          turns: ["TB15 0,-1 90; meeple 0,-1 city:N", "E 0,-2 180; pass; end"],
          scores: [6, 10],
        },
      ],
    },
    {
      title: { en: "The builder", de: "Der Baumeister" },
      text: {
        en: "If your tile extends an unfinished road or city on which you have a follower, you may put your builder there. Whenever you later lay a tile that joins that road or city, you take one extra turn at once, even if the tile finishes it.\nAn extra turn never earns another, brings no second point from the fairy, and is lost if no tile is left. The builder holds nothing, and goes home as soon as you have no follower with him.",
        de: "Erweitert dein Plättchen eine unfertige Straße oder Stadt, auf der du einen Gefolgsmann hast, darfst du deinen Baumeister dazustellen. Legst du später ein Plättchen an diese Straße oder Stadt, bist du sofort noch einmal dran, auch wenn es sie vollendet.\nEin Extrazug bringt nie einen weiteren und keinen zweiten Punkt von der Fee, und ohne Plättchen im Stapel verfällt er. Der Baumeister besetzt nichts und geht heim, sobald kein Gefolgsmann von dir mehr bei ihm ist.",
      },
      examples: [
        {
          id: "builder",
          caption: {
            en: "Red extends the builder’s road, and finishes it in the extra turn.",
            de: "Rot verlängert die Straße des Baumeisters und vollendet sie im Extrazug.",
          },
          turns: [
            "W 1,0 0; meeple 1,0 road:W",
            "B 0,1 0",
            "U -1,0 0; builder -1,0 road:E",
            "B -1,1 0",
            "U -2,0 0",
            "A -3,0 270",
          ],
          scores: [5, 0],
        },
      ],
    },
    {
      title: { en: "The pig", de: "Das Schwein" },
      text: {
        en: "If your tile extends a field in which you have a farmer, you may put your pig there. If you score that field, each city pays you 1 more, by the first edition’s rule too. The pig counts for nothing in the majority, and goes home if your last farmer there does.",
        de: "Erweitert dein Plättchen eine Wiese, auf der du einen Bauern hast, darfst du dein Schwein dazustellen. Wertest du diese Wiese, bringt dir jede Stadt 1 mehr, auch nach der Regel der ersten Ausgabe. Für die Mehrheit zählt das Schwein nicht, und mit deinem letzten Bauern dort geht es heim.",
      },
      rulings: [
        {
          en: "In a game without farmers, the pig stays in the box.",
          de: "In einem Spiel ohne Bauern bleibt das Schwein in der Schachtel.",
        },
      ],
      examples: [
        {
          id: "pig",
          caption: {
            en: "Red’s field has one finished city, and Red’s pig.",
            de: "An Rots Wiese liegt eine fertige Stadt, und auf ihr steht Rots Schwein.",
          },
          turns: ["E 0,-1 180; meeple 0,-1 field:NNW", "U 1,0 0", "B 0,-2 0; pig 0,-2 field:NNW; end"],
          scores: [4, 0],
        },
      ],
    },
  ],
  withCathedrals: {
    rulings: [
      {
        en: "A builder may join your highwayman on a cathedral’s road. An archbishop is on none of his roads, so no builder can join him.",
        de: "Ein Baumeister darf zu deinem Wegelagerer auf die Straße einer Kathedrale. Ein Erzbischof steht auf keiner seiner Straßen, zu ihm kann also kein Baumeister.",
      },
    ],
  },
  points: [
    {
      what: { en: "Field with your pig", de: "Wiese mit deinem Schwein" },
      finished: { en: "never", de: "nie" },
      open: { en: "4 a finished city", de: "4 je fertige Stadt" },
    },
    {
      what: { en: "The most of a kind of goods", de: "Das meiste von einer Ware" },
      finished: { en: "never", de: "nie" },
      open: { en: "10", de: "10" },
    },
  ],
} satisfies Guide;
