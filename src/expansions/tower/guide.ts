// Its part of the rules page.
import type { Guide } from "../../web/guide/parts.ts";

export default {
  topics: [
    {
      title: { en: "Floors and captures", de: "Stockwerke und Gefangene" },
      text: {
        en: "This set adds eighteen tiles with a tower’s foundation. Everyone gets floors: 10 in a game of two, 9 with three, 7 with four, 6 with five and 5 with six.\nInstead of placing a meeple, you may put a floor on any foundation or tower on which no follower stands. You may then capture one follower on that tile, or in its row or column as many squares away as the tower now has floors. Gaps do not matter, and neither the fairy nor another tower is a shelter. Another player’s follower becomes your prisoner, and your own just goes home.",
        de: "Diese Erweiterung bringt 18 Plättchen mit einem Turmfundament. Jeder erhält Stockwerke: 10 zu zweit, 9 zu dritt, 7 zu viert, 6 zu fünft und 5 zu sechst.\nStatt einen Meeple zu setzen, darfst du ein Stockwerk auf ein Fundament oder einen Turm bauen, auf dem kein Gefolgsmann steht. Dann darfst du einen Gefolgsmann auf diesem Plättchen fangen, oder in seiner Reihe oder Spalte so viele Felder entfernt, wie der Turm nun Stockwerke hat. Lücken stören nicht, und weder die Fee noch ein anderer Turm schützt. Ein fremder Gefolgsmann wird dein Gefangener, ein eigener geht einfach heim.",
      },
    },
    {
      title: { en: "Closing a tower", de: "Einen Turm schließen" },
      text: {
        en: "You may put a meeple or your large meeple on top of any tower that has a floor. Then it grows no more. He scores nothing, and stays until he is captured or eaten. The fairy beside him pays her 1 a turn, but never her 3.",
        de: "Du darfst einen Meeple oder deinen großen Meeple oben auf jeden Turm stellen, der ein Stockwerk hat. Dann wächst dieser nicht mehr. Der Meeple punktet nicht und bleibt, bis er gefangen oder gefressen wird. Die Fee an seiner Seite zahlt ihren Punkt je Zug, aber nie ihre 3.",
      },
    },
    {
      title: { en: "Exchange and ransom", de: "Tausch und Lösegeld" },
      text: {
        en: "If you capture a follower from someone who holds one of yours, both go home at once. If they hold several kinds of yours, you choose which.\nWith 3 points or more, you may pay 3 to a captor and take one follower back. You may do so once a turn, and a turn with its extra turn counts as one.",
        de: "Fängst du einen Gefolgsmann von jemandem, der einen von dir gefangen hält, gehen beide sofort heim. Hält er verschiedene von dir, wählst du aus.\nMit mindestens 3 Punkten darfst du 3 an den Fänger zahlen und einen Gefolgsmann zurücknehmen. Das geht einmal je Zug, und ein Zug samt Extrazug zählt als einer.",
      },
      rulings: [
        {
          en: "A ransom is paid after you lay your tile and just before you place a figure, so you can use the follower at once. The printed rule allows it at any time in your turn.",
          de: "Das Lösegeld wird nach dem Legen und direkt vor dem Setzen gezahlt, du kannst den Gefolgsmann also gleich einsetzen. Die gedruckte Regel erlaubt es jederzeit im eigenen Zug.",
        },
      ],
    },
  ],
  withCathedrals: {
    rulings: [
      {
        en: "A tower captures an archbishop like any other follower.",
        de: "Ein Turm fängt einen Erzbischof wie jeden anderen Gefolgsmann.",
      },
    ],
    examples: [
      {
        id: "ransom",
        caption: {
          en: "Blue’s tower captures Red’s archbishop. Red scores a city, and buys him back.",
          de: "Der Turm von Blau fängt Rots Erzbischof. Rot wertet eine Stadt und kauft ihn frei.",
        },
        with: ["german-cathedrals"],
        turns: [
          "munich 0,1 0; meeple 0,1 cathedral",
          "TO11 1,1 180; floor 1,1; capture 0,1 cathedral",
          "E 0,-1 180; meeple 0,-1 city:S",
          "U 1,0 0",
          "U -1,0 0; ransom 1 meeple; pass",
        ],
        scores: [1, 3],
      },
    ],
  },
} satisfies Guide;
