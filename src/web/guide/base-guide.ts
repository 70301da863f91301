// The base game's part of the rules page.
import type { Guide } from "./parts.ts";

export default {
  topics: [
    {
      title: { en: "How a game goes", de: "So läuft eine Partie" },
      text: {
        en: "Two to six players build a landscape together, and compete for its roads, cities, monasteries and fields, which we call features. Everyone has seven meeples. The game opens with the start tile face up, and all the others shuffled.\nOn your turn you do three things, in this order. First you draw a tile and place it. Then you may put a meeple on it. Last, whatever is now finished is scored, whoever it belongs to.",
        de: "Zwei bis sechs Spieler bauen zusammen eine Landschaft und wetteifern um ihre Gebiete: Straßen, Städte, Klöster und Wiesen. Jeder hat sieben Meeples. Zu Beginn liegt das Startplättchen offen, alle anderen sind gemischt.\nIn deinem Zug tust du der Reihe nach drei Dinge. Zuerst ziehst du ein Plättchen und legst es an. Dann darfst du einen Meeple daraufsetzen. Zuletzt wird alles gewertet, was jetzt fertig ist, egal, wem es gehört.",
      },
    },
    {
      title: { en: "Placing the tile", de: "Das Plättchen anlegen" },
      text: {
        en: "The new tile must lie side to side with another; touching at a corner is not enough. Wherever it has a neighbour, the picture has to carry on: a road into a road, a city into a city, a field into a field. You may close in an empty square, even one that nothing will ever fill.\nIf there is no legal place at all, show the tile, put it out of the game and draw another.",
        de: "Das neue Plättchen muss Seite an Seite mit einem anderen liegen; eine Ecke genügt nicht. Zu jedem Nachbarn hin muss das Bild weitergehen: Straße an Straße, Stadt an Stadt, Wiese an Wiese. Du darfst ein leeres Feld einschließen, auch wenn nie mehr etwas hineinpasst.\nGibt es gar keinen erlaubten Platz, zeigst du das Plättchen, nimmst es aus dem Spiel und ziehst ein neues.",
      },
      examples: [
        {
          id: "placing",
          caption: {
            en: "This tile can go on any of the marked squares, if it is turned the right way.",
            de: "Dieses Plättchen darf auf jedes der markierten Felder, wenn es richtig gedreht ist.",
          },
          turns: ["K 1,0 0"],
          drawn: "N",
          scores: [0, 0],
        },
      ],
    },
    {
      title: { en: "Placing a meeple", de: "Einen Meeple setzen" },
      text: {
        en: "You may put one of your free meeples on the tile that you have just laid: on a road as a highwayman, in a city as a knight, in a monastery as a monk, or in a field as a farmer. You never have to.\nThe feature must be empty. Follow it across all its tiles: if any meeple stands on it, even your own, it is taken. You may claim a feature that this very tile finishes, and score it at once.\nA meeple stays where it is until its feature is scored. Then you get it back.",
        de: "Du darfst einen deiner freien Meeples auf das eben gelegte Plättchen setzen: als Wegelagerer auf eine Straße, als Ritter in eine Stadt, als Mönch in ein Kloster oder als Bauer auf eine Wiese. Du musst es nie.\nDas Gebiet muss frei sein. Verfolge es über alle seine Plättchen: Steht irgendwo ein Meeple darauf, auch dein eigener, ist es besetzt. Du darfst auch ein Gebiet besetzen, das gerade durch dieses Plättchen fertig wird, und wertest es sofort.\nEin Meeple bleibt stehen, bis sein Gebiet gewertet wird. Dann bekommst du ihn zurück.",
      },
    },
    {
      title: { en: "Roads", de: "Straßen" },
      text: {
        en: "A road is finished once both its ends stop somewhere, such as at a junction, a city or a monastery, or when it runs in a ring. It pays 1 point for each of its tiles. A road or a city that passes over the same tile twice still counts it just once.",
        de: "Eine Straße ist fertig, sobald sie auf beiden Seiten endet, etwa an einer Kreuzung, einer Stadt oder einem Kloster, oder wenn sie einen Ring bildet. Sie bringt 1 Punkt für jedes ihrer Plättchen. Führt eine Straße oder Stadt zweimal über dasselbe Plättchen, zählt es trotzdem nur einmal.",
      },
      examples: [
        {
          id: "road",
          caption: {
            en: "Red’s road runs from a monastery to a junction.",
            de: "Die Straße von Rot führt von einem Kloster zu einer Kreuzung.",
          },
          turns: ["W 1,0 0; meeple 1,0 road:W", "U -1,0 0", "A -2,0 270"],
          scores: [4, 0],
        },
      ],
    },
    {
      title: { en: "Cities", de: "Städte" },
      text: {
        en: "A city is finished once its wall is closed all round, with no hole inside. It pays 2 points for each tile, and 2 more for each pennant.",
        de: "Eine Stadt ist fertig, sobald ihre Mauer ringsum geschlossen ist und innen kein Loch bleibt. Sie bringt 2 Punkte für jedes Plättchen und 2 weitere für jedes Wappen.",
      },
      examples: [
        {
          id: "city",
          caption: {
            en: "Red’s city is closed, and has one pennant.",
            de: "Die Stadt von Rot ist geschlossen und hat ein Wappen.",
          },
          turns: ["F 0,-1 90", "N 0,-2 180", "E 1,-2 270; meeple 1,-2 city:W"],
          scores: [10, 0],
        },
      ],
    },
    {
      title: { en: "Monasteries", de: "Klöster" },
      text: {
        en: "A monastery is finished once it is surrounded by eight tiles, the diagonal ones included. It pays 9 points.",
        de: "Ein Kloster ist fertig, sobald acht Plättchen es umgeben, die diagonalen mitgezählt. Es bringt 9 Punkte.",
      },
      examples: [
        {
          id: "monastery",
          caption: {
            en: "The last square around Red’s monk has been filled.",
            de: "Das letzte Feld rund um den Mönch von Rot ist gefüllt.",
          },
          turns: [
            "B 0,1 0; meeple 0,1 monastery",
            "U 1,0 0",
            "U -1,0 0",
            "E -1,1 270",
            "V 1,1 270",
            "V -1,2 0",
            "E 0,2 180",
            "U 1,2 90",
          ],
          scores: [9, 0],
        },
      ],
    },
    {
      title: { en: "Who scores", de: "Wer die Punkte bekommt" },
      text: {
        en: "Two features that were claimed separately can be joined by a later tile, and so come to hold several meeples. Then only the player with the most meeples there gets the points. If several have the most, each of them gets the whole amount. All the meeples go home, the losers’ too.",
        de: "Zwei getrennt besetzte Gebiete können durch ein späteres Plättchen zusammenwachsen, sodass mehrere Meeples darin stehen. Dann punktet nur, wer dort die meisten hat. Bei Gleichstand bekommt jeder der Führenden die volle Punktzahl. Alle Meeples kehren heim, auch die der Unterlegenen.",
      },
      examples: [
        {
          id: "tie",
          caption: {
            en: "Red and Blue each began a city. The last tile joined the two, and finished them.",
            de: "Rot und Blau haben je eine Stadt begonnen. Das letzte Plättchen hat beide verbunden und fertiggestellt.",
          },
          turns: ["D 1,0 0; meeple 1,0 city:N", "N 0,-1 180; meeple 0,-1 city:E", "N 1,-1 270"],
          scores: [8, 8],
        },
      ],
    },
    {
      title: { en: "Fields", de: "Wiesen" },
      text: {
        en: "A field is a stretch of grass, bounded by roads, walls and the edge of the landscape. It is never finished, so a farmer lies there for the rest of the game. At the end the field pays 3 points for every finished city on its border, to whoever has the most farmers in it. One city can feed several fields, and pays each of them.\nFor a simpler game, switch farmers off when you set it up.",
        de: "Eine Wiese ist eine Grünfläche, begrenzt von Straßen, Mauern und dem Rand der Landschaft. Sie wird nie fertig, also bleibt ein Bauer dort bis zum Schluss liegen. Am Ende bringt sie 3 Punkte für jede fertige Stadt, an die sie grenzt, und zwar dem, der die meisten Bauern darauf hat. Eine Stadt kann an mehrere Wiesen grenzen und zählt für jede.\nFür ein einfacheres Spiel schaltest du die Bauern beim Einrichten aus.",
      },
      examples: [
        {
          id: "field",
          caption: {
            en: "Red’s farmer lies in the field north of the road, which reaches both cities.",
            de: "Der Bauer von Rot liegt auf der Wiese nördlich der Straße, die an beide Städte reicht.",
          },
          turns: ["U -1,0 0; meeple -1,0 field:NNW", "E 0,-1 180", "D 1,0 0", "E 1,-1 180; pass; end"],
          scores: [6, 0],
        },
      ],
    },
    {
      title: { en: "The end", de: "Das Spielende" },
      text: {
        en: "When there is nothing more to draw, the meeples still out are scored. An open road pays 1 a tile. An open city pays 1 a tile and 1 a pennant. An open monastery pays 1 for itself and 1 for each tile around it. The fields pay too.\nWhoever has the most points wins. Players who are level share the win.",
        de: "Gibt es nichts mehr zu ziehen, werden die Meeples gewertet, die noch draußen sind. Eine offene Straße bringt 1 je Plättchen. Eine offene Stadt bringt 1 je Plättchen und 1 je Wappen. Ein offenes Kloster bringt 1 für sich selbst und 1 für jedes Plättchen ringsum. Dazu kommen die Wiesen.\nWer die meisten Punkte hat, gewinnt. Bei Gleichstand wird der Sieg geteilt.",
      },
      examples: [
        {
          id: "ending",
          caption: {
            en: "The game ends with a city, a road and a monastery still open.",
            de: "Bei Spielende sind eine Stadt, eine Straße und ein Kloster noch offen.",
          },
          turns: ["F 0,-1 90; meeple 0,-1 city:N", "U 1,0 0; meeple 1,0 road:E", "B 1,1 0; meeple 1,1 monastery; end"],
          scores: [6, 2],
        },
      ],
    },
    {
      title: { en: "Followers and other figures", de: "Gefolgsleute und andere Figuren" },
      text: {
        en: "Some expansions bring more figures. Those that can hold a feature are followers, like the meeple, and whatever these pages say of meeples is true of them too. The others hold nothing. To place any figure takes the place of placing a meeple.",
        de: "Manche Erweiterungen bringen weitere Figuren. Die ein Gebiet besetzen können, sind Gefolgsleute wie der Meeple, und was hier über Meeples steht, gilt auch für sie. Die übrigen besetzen nichts. Wer irgendeine Figur setzt, tut das anstelle eines Meeples.",
      },
    },
    {
      title: { en: "The first edition’s rules", de: "Die Regeln der ersten Ausgabe" },
      text: {
        en: "Two older rules can be switched on when you set up a game. By one, a finished city of just two tiles pays only 1 a tile and 1 a pennant, whatever else is in it.\nBy the other, farmers are scored city by city. All the farmers in all the fields around a finished city are counted together, and whoever has the most gets 4 points for it, once.",
        de: "Zwei ältere Regeln lassen sich beim Einrichten einschalten. Nach der einen bringt eine fertige Stadt aus nur zwei Plättchen bloß 1 je Plättchen und 1 je Wappen, was auch sonst in ihr steht.\nNach der anderen werden Bauern Stadt für Stadt gewertet. Alle Bauern auf allen Wiesen um eine fertige Stadt zählen zusammen, und wer die meisten hat, erhält für sie einmal 4 Punkte.",
      },
      examples: [
        {
          id: "smallCity",
          caption: {
            en: "By the old rule, Red’s small city pays half.",
            de: "Nach der alten Regel bringt Rots kleine Stadt die Hälfte.",
          },
          rules: { twoTileCity: 2 },
          turns: ["E 0,-1 180; meeple 0,-1 city:S"],
          scores: [2, 0],
        },
        {
          id: "oldFarmers",
          caption: {
            en: "Red has a farmer on each side of one city. It pays once, where today it would pay each field.",
            de: "Rot hat auf beiden Seiten einer Stadt einen Bauern. Sie zahlt einmal, während sie heute jede Wiese bezahlen würde.",
          },
          rules: { fieldScoring: "first-edition" },
          turns: ["E 0,-1 180; meeple 0,-1 field:NNW", "U 1,0 0", "U -1,0 0; meeple -1,0 field:NNW; end"],
          scores: [4, 0],
        },
      ],
    },
    {
      title: { en: "House rules", de: "Hausregeln" },
      text: {
        en: "Set-up also offers what many tables do: drawing your next tile as soon as your turn ends, or choosing from a hand of three, which you discard from only when none fits. You can play a short game of fewer tiles, and let the starter lose a tie between two.",
        de: "Beim Einrichten gibt es auch, was viele Runden ohnehin tun: das nächste Plättchen gleich nach dem eigenen Zug ziehen, oder aus drei Plättchen auf der Hand wählen, von denen nur abgeworfen wird, wenn keines passt. Du kannst eine kurze Partie mit weniger Plättchen spielen, und bei Gleichstand zu zweit kann verlieren, wer begonnen hat.",
      },
    },
  ],
  points: [
    {
      what: { en: "Road", de: "Straße" },
      finished: { en: "1 a tile", de: "1 je Plättchen" },
      open: { en: "1 a tile", de: "1 je Plättchen" },
    },
    {
      what: { en: "City", de: "Stadt" },
      finished: { en: "2 a tile or pennant", de: "2 je Plättchen oder Wappen" },
      open: { en: "1 a tile or pennant", de: "1 je Plättchen oder Wappen" },
    },
    {
      what: { en: "Monastery", de: "Kloster" },
      finished: { en: "9", de: "9" },
      open: { en: "1, and 1 a neighbour", de: "1, dazu 1 je Nachbar" },
    },
    {
      what: { en: "Field", de: "Wiese" },
      finished: { en: "never", de: "nie" },
      open: { en: "3 a finished city", de: "3 je fertige Stadt" },
    },
  ],
} satisfies Guide;
