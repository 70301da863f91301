export default {
  title: "Rules and tiles",
  lead: "These are the rules that Minster plays by: Carcassonne’s second edition, and five sets that you can add in any mix. Every example is played out by the same engine that scores your games.",
  ruling: "Ruling:",
  rulingMeans:
    "A note like this marks a decision of ours, where the printed rules say nothing or their editions disagree.",
  contents: "Contents",
  toContents: "Back to the contents",
  tutorial: "Learn by playing",
  base: "The base game",
  topics: {
    turn: {
      title: "How a game goes",
      text: "Two to six players build a landscape together, and compete for its roads, cities, monasteries and fields, which we call features. Everyone has seven meeples. The game opens with the start tile face up, and all the others shuffled.\nOn your turn you do three things, in this order. First you draw a tile and place it. Then you may put a meeple on it. Last, whatever is now finished is scored, whoever it belongs to.",
    },
    placing: {
      title: "Placing the tile",
      text: "The new tile must lie side to side with another; touching at a corner is not enough. Wherever it has a neighbour, the picture has to carry on: a road into a road, a city into a city, a field into a field. You may close in an empty square, even one that nothing will ever fill.\nIf there is no legal place at all, show the tile, put it out of the game and draw another.",
    },
    meeple: {
      title: "Placing a meeple",
      text: "You may put one of your free meeples on the tile that you have just laid: on a road as a highwayman, in a city as a knight, in a monastery as a monk, or in a field as a farmer. You never have to.\nThe feature must be empty. Follow it across all its tiles: if any meeple stands on it, even your own, it is taken. You may claim a feature that this very tile finishes, and score it at once.\nA meeple stays where it is until its feature is scored. Then you get it back.",
    },
    road: {
      title: "Roads",
      text: "A road is finished once both its ends stop somewhere, such as at a junction, a city or a monastery, or when it runs in a ring. It pays 1 point for each of its tiles. A road or a city that passes over the same tile twice still counts it just once.",
    },
    city: {
      title: "Cities",
      text: "A city is finished once its wall is closed all round, with no hole inside. It pays 2 points for each tile, and 2 more for each pennant.",
    },
    monastery: {
      title: "Monasteries",
      text: "A monastery is finished once it is surrounded by eight tiles, the diagonal ones included. It pays 9 points.",
    },
    majority: {
      title: "Who scores",
      text: "Two features that were claimed separately can be joined by a later tile, and so come to hold several meeples. Then only the player with the most meeples there gets the points. If several have the most, each of them gets the whole amount. All the meeples go home, the losers’ too.",
    },
    field: {
      title: "Fields",
      text: "A field is a stretch of grass, bounded by roads, walls and the edge of the landscape. It is never finished, so a farmer lies there for the rest of the game. At the end the field pays 3 points for every finished city on its border, to whoever has the most farmers in it. One city can feed several fields, and pays each of them.\nFor a simpler game, switch farmers off when you set it up.",
    },
    ending: {
      title: "The end",
      text: "When there is nothing more to draw, the meeples still out are scored. An open road pays 1 a tile. An open city pays 1 a tile and 1 a pennant. An open monastery pays 1 for itself and 1 for each tile around it. The fields pay too.\nWhoever has the most points wins. Players who are level share the win.",
    },
    cathedrals: {
      title: "Six cathedrals",
      text: "Six tiles are mixed in with the rest, one each for Aachen, Cologne, Dresden, Hamburg, Munich and Ulm. The church stands in open country, and is the end of three or four roads. You place the tile like any other. Your meeple may take one of its roads, one of its fields, or the cathedral itself.",
    },
    cathedralRoad: {
      title: "Roads to a cathedral",
      text: "Finishing a road that has a cathedral at one end pays 2 points a tile instead of 1. If it is still open when the game ends, it pays the usual 1.\nA road can start and end at the same cathedral. Such a loop is a single road and is scored a single time, but the cathedral’s tile counts for both of its ends.",
    },
    archbishop: {
      title: "The archbishop",
      text: "A meeple on the cathedral is its archbishop. He is scored when the last of the cathedral’s roads is finished: add up the lengths of all those roads, and take 1 point a tile. The cathedral’s tile counts once for every road end on it. Then he goes home.\nHe needs no meeple on the roads. They count for him even if an opponent holds them, and even if they paid out long ago.\nIf some road is still open when the game ends, he gets his 1 point a tile all the same, for every road as far as it goes.",
    },
    cathedralInn: {
      title: "Cathedrals with inns",
      text: "An inn on a cathedral’s road adds 1 a tile, if the road is finished: the highwayman gets 3 a tile, and the archbishop 2 a tile for that road. If the road is still open at the end, the inn spoils it for both, and it brings neither of them anything.",
    },
    cathedralOthers: {
      title: "Cathedrals with the other sets",
      text: "An archbishop is no safer than any other meeple: if the dragon enters his tile, he is eaten. The printed rules cover only inns and the dragon, so the rest is up to us.",
    },
    inn: {
      title: "Inns",
      text: "This set adds eighteen tiles. Some show an inn by a pond, beside a road. That road pays 2 points a tile if it gets finished, and nothing at all if it is open at the end. A second inn on the same road changes nothing.",
    },
    cityCathedral: {
      title: "City cathedrals",
      text: "Two tiles show a cathedral inside a city. They are not German cathedrals, and have no archbishop. Their city pays 3 points a tile and 3 a pennant if it gets finished, and nothing at all if it is open at the end. Both in one city pay no more than one.",
    },
    large: {
      title: "The large meeple",
      text: "Everyone gets one large meeple as well, and places it like any other. When you work out who has the most meeples on a feature, it is worth two. The feature’s points stay the same.",
    },
    volcano: {
      title: "Volcanoes",
      text: "This set adds thirty tiles, and two figures that belong to nobody: the dragon and the fairy.\nWhenever a volcano is placed, the dragon goes straight there. A meeple can never be put on the tile where the dragon is, so you place none this turn. You may still move the fairy, or recall your abbot.",
    },
    dragon: {
      title: "The dragon",
      text: "A tile with the dragon’s sign sets it flying. Until the first volcano has appeared, no such tile is drawn.\nPlace the tile and your meeple as usual. Then the dragon makes six steps: you choose the first, the next player the second, and so on round the table. Each step leads to a neighbouring tile, never diagonally, never to the fairy’s tile, and never to one where it has already been on this flight, its starting tile included. Only when no step is possible does it stop sooner.\nAll meeples on the tiles that it enters return to their owners without points. The turn’s scoring comes after the flight, unless you chose the other order when you set up the game.",
    },
    fairy: {
      title: "The fairy",
      text: "Instead of placing a meeple, you may bring the fairy to one of your meeples that does not have her already. The dragon cannot enter her tile.\nEach time your turn starts with her beside your meeple, you get 1 point; drawing again after a discard is not a new start. When that meeple’s feature is scored, you get 3 more. You get those even if you lose the majority or the feature is worth nothing, and also in the final scoring, farmers included.\nOnce the meeple has left, she remains on the tile. She pays nobody, but still keeps the dragon away.",
    },
    princess: {
      title: "The princess",
      text: "If your tile shows the princess in a city, you may, instead of placing a meeple, pick one meeple anywhere in that city and return it to its owner without points. This works even when your tile finishes the city, and even against a meeple with the fairy.",
    },
    portal: {
      title: "Portals",
      text: "If your tile shows a portal, the figure that you place this turn may go on any tile of the landscape, except the dragon’s. The feature there must be neither taken nor finished. Or use the new tile itself, just as you always may.",
    },
    river: {
      title: "Laying the river",
      text: "Twelve river tiles open the game. The source replaces the start tile, which is left out. Ten more follow in random order, then the lake, and only then the ordinary tiles. Each one must continue the river where it ends.\nMeeples go on these tiles as usual, but never in the water. The river is a border between fields.",
    },
    abbot: {
      title: "The abbot and gardens",
      text: "Everyone gets an abbot, and some tiles now have a garden. You may place your abbot instead of a meeple, but only on a monastery or a garden. Gardens are for abbots alone. A garden is finished and scored exactly like a monastery.",
    },
    recall: {
      title: "Recalling the abbot",
      text: "Instead of placing a meeple, you may take your abbot back before his monastery or garden is finished. He scores right away: 1 point for his tile, and 1 for each tile around it. The fairy gives no bonus for this.",
    },
  },
  rulings: {
    twoCathedrals:
      "A cathedral at each end does not double a road again. It pays 2 a tile, and each of the two archbishops counts it.",
    sharedTile:
      "If two of a cathedral’s roads run over the same ordinary tile, the archbishop counts it in each of them.",
    finishedInn:
      "Once an inn’s road is finished, the archbishop’s 2 a tile for it are safe, even if another of his roads is open at the end.",
    whoMayServe: "You may make your large meeple an archbishop, but not your abbot.",
    portal: "Through a portal you may occupy a cathedral, if it has no archbishop and is not finished.",
    fairy: "An archbishop may have the fairy beside him, like any other meeple.",
    bends:
      "The river’s bends must alternate between left and right, as seen going downstream. Straight tiles in between make no difference.",
  },
  examples: {
    placing: "This tile can go on any of the marked squares, if it is turned the right way.",
    road: "Red’s road runs from a monastery to a junction.",
    city: "Red’s city is closed, and has one pennant.",
    monastery: "The last square around Red’s monk has been filled.",
    tie: "Red and Blue each began a city. The last tile joined the two, and finished them.",
    field: "Red’s farmer lies in the field north of the road, which reaches both cities.",
    ending: "The game ends with a city, a road and a monastery still open.",
    cathedralRoad: "Red’s road leads from a monastery to the Frauenkirche.",
    loop: "Red’s road leaves Dresden Cathedral to the east, and comes back from the south.",
    twoCathedrals: "Red’s road runs from Hamburg to Cologne.",
    archbishop: "Red’s archbishop has two roads: a loop, and one that Blue holds. Both are now finished.",
    openCathedral: "The game ends before any of Ulm Minster’s four roads is finished.",
    sharedTile: "Two of the roads end at the same junction, so it counts twice. The third is open when the game ends.",
    cathedralInn: "Red is the archbishop, and Blue holds the road with the inn.",
    inn: "Red’s road passes an inn, and is finished.",
    cityCathedral: "Red has finished a city around a cathedral.",
    large: "Red’s large knight outweighs Blue’s ordinary one, so Blue gets nothing.",
    dragon: "The dragon has left its volcano, and taken two steps west, to where Red’s highwayman stood.",
    fairy: "Red starts a turn with the fairy beside the highwayman, and then finishes his road.",
    princess: "Blue adds the princess to Red’s city, and picks Red’s knight.",
    portal: "Blue lays the portal on the right, and through it puts a knight into the empty city.",
    river: "This river bends right, then left. Its next bend must go right.",
    recall: "Red takes the abbot back from a garden that has three neighbours.",
  },
  glance: {
    title: "Points at a glance",
    what: "Feature",
    finished: "Finished",
    open: "Open at the end",
    rows: {
      road: { what: "Road", finished: "1 a tile", open: "1 a tile" },
      cathedralRoad: { what: "Road to a cathedral", finished: "2 a tile", open: "1 a tile" },
      inn: { what: "Road with an inn", finished: "2 a tile", open: "0" },
      both: { what: "Road with both", finished: "3 a tile", open: "0" },
      archbishop: { what: "Archbishop, for each road", finished: "1 a tile", open: "1 a tile" },
      archbishopInn: { what: "Archbishop, for a road with an inn", finished: "2 a tile", open: "0" },
      city: { what: "City", finished: "2 a tile or pennant", open: "1 a tile or pennant" },
      cityCathedral: { what: "City with a cathedral", finished: "3 a tile or pennant", open: "0" },
      monastery: { what: "Monastery or garden", finished: "9", open: "1, and 1 a neighbour" },
      field: { what: "Field", finished: "never", open: "3 a finished city" },
    },
  },
  gallery: {
    title: "All the tiles",
    tiles: "{{total}} tiles",
    gardens: "{{total}} tiles of the other sets have a garden when he plays",
  },
  cathedral: {
    cologne:
      "Begun in 1248 and finished only in 1880, when its 157-metre twin spires made it the tallest building in the world.",
    munich: "A late Gothic church of red brick, begun in 1468. The domes on its two towers followed around 1525.",
    dresden: "The baroque church of the Saxon court, built from 1739 by Gaetano Chiaveri. It has 78 statues of saints.",
    hamburg:
      "The “Michel” is a Lutheran church, and no cathedral at all. Its 132-metre tower is a landmark for ships on the Elbe.",
    ulm: "Paid for by the town’s citizens, from 1377. Its 161.5-metre spire of 1890 made it the world’s tallest church for over a century.",
    aachen:
      "Charlemagne built its octagon around 800, and is buried here. In 1978 it became Germany’s first World Heritage Site.",
  },
};
