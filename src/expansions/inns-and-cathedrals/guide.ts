// Its part of the rules page.
import type { Guide } from "../../web/guide/parts.ts";

export default {
  topics: [
    {
      title: { en: "Inns", de: "Wirtshäuser" },
      text: {
        en: "This set adds eighteen tiles. Some show an inn by a pond, beside a road. That road pays 2 points a tile if it gets finished, and nothing at all if it is open at the end. A second inn on the same road changes nothing.",
        de: "Diese Erweiterung bringt achtzehn Plättchen. Einige zeigen ein Wirtshaus am See, neben einer Straße. Diese Straße bringt 2 Punkte je Plättchen, wenn sie fertig wird, und gar nichts, wenn sie am Ende offen ist. Ein zweites Wirtshaus an derselben Straße ändert nichts.",
      },
      examples: [
        {
          id: "inn",
          caption: {
            en: "Red’s road passes an inn, and is finished.",
            de: "Die Straße von Rot führt an einem Wirtshaus vorbei und ist fertig.",
          },
          turns: ["IC15 1,0 0; meeple 1,0 road:E", "A 2,0 90", "W -1,0 0"],
          scores: [8, 0],
        },
      ],
    },
    {
      title: { en: "City cathedrals", de: "Stadtkathedralen" },
      text: {
        en: "Two tiles show a cathedral inside a city. They are not German cathedrals, and have no archbishop. Their city pays 3 points a tile and 3 a pennant if it gets finished, and nothing at all if it is open at the end. Both in one city pay no more than one.",
        de: "Zwei Plättchen zeigen eine Kathedrale mitten in einer Stadt. Sie gehören nicht zu den deutschen Kathedralen und haben keinen Erzbischof. Ihre Stadt bringt 3 Punkte je Plättchen und 3 je Wappen, wenn sie fertig wird, und gar nichts, wenn sie am Ende offen ist. Beide in einer Stadt bringen nicht mehr als eine.",
      },
      examples: [
        {
          id: "cityCathedral",
          caption: {
            en: "Red has finished a city around a cathedral.",
            de: "Rot hat eine Stadt rund um eine Kathedrale fertiggestellt.",
          },
          turns: ["IC1 0,-1 0; meeple 0,-1 city:N", "E 0,-2 180", "E -1,-1 90", "E 1,-1 270"],
          scores: [15, 0],
        },
      ],
    },
    {
      title: { en: "The large meeple", de: "Der große Meeple" },
      text: {
        en: "Everyone gets one large meeple as well, and places it like any other. When you work out who has the most meeples on a feature, it is worth two. The feature’s points stay the same.",
        de: "Jeder bekommt zusätzlich einen großen Meeple und setzt ihn wie jeden anderen. Wenn ihr zählt, wer die meisten Meeples in einem Gebiet hat, gilt er als zwei. An den Punkten des Gebiets ändert er nichts.",
      },
      examples: [
        {
          id: "large",
          caption: {
            en: "Red’s large knight outweighs Blue’s ordinary one, so Blue gets nothing.",
            de: "Der große Ritter von Rot überwiegt den gewöhnlichen von Blau, also geht Blau leer aus.",
          },
          turns: ["D 1,0 0; large 1,0 city:N", "N 0,-1 180; meeple 0,-1 city:E", "N 1,-1 270"],
          scores: [8, 0],
        },
      ],
    },
  ],
  points: [
    {
      what: { en: "Road with an inn", de: "Straße mit Wirtshaus" },
      finished: { en: "2 a tile", de: "2 je Plättchen" },
      open: { en: "0", de: "0" },
    },
    {
      what: { en: "Road to a cathedral, with an inn", de: "Straße zur Kathedrale mit Wirtshaus" },
      finished: { en: "3 a tile", de: "3 je Plättchen" },
      open: { en: "0", de: "0" },
    },
    {
      what: { en: "Archbishop, for a road with an inn", de: "Erzbischof, je Straße mit Wirtshaus" },
      finished: { en: "2 a tile", de: "2 je Plättchen" },
      open: { en: "0", de: "0" },
    },
    {
      what: { en: "City with a cathedral", de: "Stadt mit Kathedrale" },
      finished: { en: "3 a tile or pennant", de: "3 je Plättchen oder Wappen" },
      open: { en: "0", de: "0" },
    },
  ],
  withCathedrals: {
    text: {
      en: "An inn on a cathedral’s road adds 1 a tile, if the road is finished: the highwayman gets 3 a tile, and the archbishop 2 a tile for that road. If the road is still open at the end, the inn spoils it for both, and it brings neither of them anything.",
      de: "Ein Wirtshaus an der Straße einer Kathedrale bringt 1 mehr je Plättchen, wenn die Straße fertig ist: Der Wegelagerer bekommt 3 je Plättchen, der Erzbischof für diese Straße 2. Ist sie am Ende noch offen, verdirbt das Wirtshaus sie für beide, und keiner bekommt etwas für sie.",
    },
    rulings: [
      {
        en: "Once an inn’s road is finished, the archbishop’s 2 a tile for it are safe, even if another of his roads is open at the end.",
        de: "Ist die Straße mit dem Wirtshaus fertig, sind dem Erzbischof ihre 2 je Plättchen sicher, auch wenn eine andere seiner Straßen am Ende offen ist.",
      },
      { en: "Your large meeple may be an archbishop.", de: "Dein großer Meeple darf Erzbischof werden." },
    ],
    examples: [
      {
        id: "cathedralInn",
        caption: {
          en: "Red is the archbishop, and Blue holds the road with the inn.",
          de: "Rot stellt den Erzbischof, und Blau gehört die Straße mit dem Wirtshaus.",
        },
        with: ["german-cathedrals"],
        turns: [
          "munich 0,1 0; meeple 0,1 cathedral",
          "IC15 -1,1 0; meeple -1,1 road:E",
          "V 1,1 0",
          "V 1,2 90",
          "V 0,2 180",
          "A -2,1 270",
        ],
        scores: [11, 9],
      },
    ],
  },
} satisfies Guide;
