// Its part of the rules page.
import type { Guide } from "../../web/guide/parts.ts";

export default {
  topics: [
    {
      title: { en: "Volcanoes", de: "Vulkane" },
      text: {
        en: "This set adds thirty tiles, and two figures that belong to nobody: the dragon and the fairy.\nWhenever a volcano is placed, the dragon goes straight there. A meeple can never be put on the tile where the dragon is, so you place none this turn. You may still move the fairy, or recall your abbot.",
        de: "Diese Erweiterung bringt dreißig Plättchen und zwei Figuren, die niemandem gehören: den Drachen und die Fee.\nWird ein Vulkan gelegt, kommt der Drache sofort dorthin. Auf das Plättchen des Drachen darf nie ein Meeple gesetzt werden, also setzt du in diesem Zug keinen. Die Fee ziehen oder deinen Abt zurückholen darfst du trotzdem.",
      },
    },
    {
      title: { en: "The dragon", de: "Der Drache" },
      text: {
        en: "A tile with the dragon’s sign sets it flying. Until the first volcano has appeared, no such tile is drawn.\nPlace the tile and your meeple as usual. Then the dragon makes six steps: you choose the first, the next player the second, and so on round the table. Each step leads to a neighbouring tile, never diagonally, never to the fairy’s tile, and never to one where it has already been on this flight, its starting tile included. Only when no step is possible does it stop sooner.\nAll meeples on the tiles that it enters return to their owners without points. The turn’s scoring comes after the flight, unless you chose the other order when you set up the game.",
        de: "Ein Plättchen mit dem Drachenzeichen lässt ihn fliegen. Vor dem ersten Vulkan wird kein solches Plättchen gezogen.\nLeg das Plättchen an und setz deinen Meeple wie sonst. Dann macht der Drache sechs Schritte: Du wählst den ersten, der nächste Spieler den zweiten und so weiter reihum. Jeder Schritt führt auf ein Nachbarplättchen, nie diagonal, nie zur Fee und nie dorthin, wo er auf diesem Flug schon war, den Start eingeschlossen. Nur wenn kein Schritt möglich ist, hört er früher auf.\nAlle Meeples auf den Plättchen, die er betritt, gehen ohne Punkte an ihre Besitzer zurück. Gewertet wird nach dem Flug, außer ihr habt beim Einrichten die andere Reihenfolge gewählt.",
      },
      examples: [
        {
          id: "dragon",
          caption: {
            en: "The dragon has left its volcano, and taken two steps west, to where Red’s highwayman stood.",
            de: "Der Drache hat seinen Vulkan verlassen und ist zwei Schritte nach Westen gezogen, wo der Wegelagerer von Rot stand.",
          },
          turns: [
            "U -1,0 0; meeple -1,0 road:E",
            "PD17 1,0 0",
            "B -1,1 0",
            "PD16 2,0 0; pass; dragon 0,0; dragon -1,0",
          ],
          scores: [0, 0],
        },
      ],
    },
    {
      title: { en: "The fairy", de: "Die Fee" },
      text: {
        en: "Instead of placing a meeple, you may bring the fairy to one of your meeples that does not have her already. The dragon cannot enter her tile.\nEach time your turn starts with her beside your meeple, you get 1 point; drawing again after a discard is not a new start. When that meeple’s feature is scored, you get 3 more. You get those even if you lose the majority or the feature is worth nothing, and also in the final scoring, farmers included.\nOnce the meeple has left, she remains on the tile. She pays nobody, but still keeps the dragon away.",
        de: "Statt einen Meeple zu setzen, darfst du die Fee zu einem deiner Meeples holen, bei dem sie nicht schon steht. Ihr Plättchen kann der Drache nicht betreten.\nImmer wenn dein Zug beginnt und sie bei deinem Meeple steht, bekommst du 1 Punkt; nach einem Abwurf neu zu ziehen ist kein neuer Beginn. Wird das Gebiet dieses Meeples gewertet, bekommst du 3 dazu. Das gilt auch ohne Mehrheit, auch wenn das Gebiet nichts wert ist, und auch in der Schlusswertung, selbst für Bauern.\nIst der Meeple fort, bleibt sie auf dem Plättchen. Sie bringt dann niemandem Punkte, hält aber weiter den Drachen fern.",
      },
      examples: [
        {
          id: "fairy",
          caption: {
            en: "Red starts a turn with the fairy beside the highwayman, and then finishes his road.",
            de: "Rot beginnt einen Zug mit der Fee beim Wegelagerer und stellt dann dessen Straße fertig.",
          },
          turns: ["W 1,0 0; meeple 1,0 road:W", "B 0,1 0", "U -1,0 0; fairy 1,0 road:W", "E 0,-1 180", "A -2,0 270"],
          scores: [8, 0],
        },
      ],
    },
    {
      title: { en: "The princess", de: "Das Burgfräulein" },
      text: {
        en: "If your tile shows the princess in a city, you may, instead of placing a meeple, pick one meeple anywhere in that city and return it to its owner without points. This works even when your tile finishes the city, and even against a meeple with the fairy.",
        de: "Zeigt dein Plättchen das Burgfräulein in einer Stadt, darfst du, statt einen Meeple zu setzen, einen Meeple irgendwo in dieser Stadt wählen und ohne Punkte zu seinem Besitzer zurückschicken. Das geht auch, wenn dein Plättchen die Stadt fertigstellt, und auch bei einem Meeple mit der Fee.",
      },
      examples: [
        {
          id: "princess",
          caption: {
            en: "Blue adds the princess to Red’s city, and picks Red’s knight.",
            de: "Blau legt das Burgfräulein an die Stadt von Rot und wählt den Ritter von Rot.",
          },
          turns: ["F 0,-1 90; meeple 0,-1 city:N", "PD20 0,-2 180; princess 0,-1 city:N"],
          scores: [0, 0],
        },
      ],
    },
    {
      title: { en: "Portals", de: "Zaubergänge" },
      text: {
        en: "If your tile shows a portal, the figure that you place this turn may go on any tile of the landscape, except the dragon’s. The feature there must be neither taken nor finished. Or use the new tile itself, just as you always may.",
        de: "Zeigt dein Plättchen einen Zaubergang, darf die Figur, die du in diesem Zug setzt, auf jedes Plättchen der Landschaft, außer auf das des Drachen. Das Gebiet dort darf weder besetzt noch fertig sein. Oder du nimmst wie immer das neue Plättchen selbst.",
      },
      examples: [
        {
          id: "portal",
          caption: {
            en: "Blue lays the portal on the right, and through it puts a knight into the empty city.",
            de: "Blau legt rechts den Zaubergang an und setzt durch ihn einen Ritter in die freie Stadt.",
          },
          turns: ["F 0,-1 90", "PD8 1,0 0; meeple 0,-1 city:N"],
          scores: [0, 0],
        },
      ],
    },
  ],
  withCathedrals: {
    text: {
      en: "An archbishop is no safer than any other meeple: if the dragon enters his tile, he is eaten.",
      de: "Ein Erzbischof ist nicht sicherer als jeder andere Meeple: Betritt der Drache sein Plättchen, wird er gefressen.",
    },
    rulings: [
      {
        en: "Through a portal you may occupy a cathedral, if it has no archbishop and is not finished.",
        de: "Durch einen Zaubergang darfst du eine Kathedrale besetzen, wenn sie keinen Erzbischof hat und nicht fertig ist.",
      },
      {
        en: "An archbishop may have the fairy beside him, like any other meeple.",
        de: "Die Fee darf bei einem Erzbischof stehen wie bei jedem anderen Meeple.",
      },
    ],
  },
} satisfies Guide;
