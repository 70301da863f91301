export default {
  title: "Learn to play",
  contents: "Lessons",
  rules: "All the rules",
  learned: "done",
  position: "Lesson {{number}} of {{lessons}}",
  chapter: { basics: "The basics", cathedrals: "The cathedrals" },
  nudge: "In a real game you may always pass. Here you need the meeple: choose the marked spot, then confirm.",
  again: "Play this lesson again",
  next: "Next: {{title}}",
  play: "Play the easiest computer",
  finished: {
    basics: "That is the whole base game. Well played!",
    cathedrals: "Now you know the cathedrals too. Ready for a real game?",
  },
  lessons: {
    tile: {
      title: "Your first tile",
      task1:
        "Welcome! You play Red. Each turn you lay one tile, so that its sides match. Choose a marked square, turn the tile if you like, and place it.",
      done: "That’s it: road meets road, city meets city, field meets field. Tile by tile, you and the others build one landscape.",
    },
    road: {
      title: "Roads",
      task1:
        "Points come from your meeples. Place the junction, then put a meeple on its left road and confirm. He is now a highwayman.",
      task2: "Blue made your road longer. A road is finished when both its ends are closed. Close it with this tile.",
      done: "Finished! 4 tiles × 1 = 4 points. Your meeple comes home to be used again. You have only seven, so that matters.",
    },
    city: {
      title: "Cities",
      task1: "Cities pay more. Add this tile to the city, and put a meeple in it. He is now a knight.",
      task2: "A city is finished when its wall has no gap. There is one gap left. Close it!",
      done: "4 tiles × 2, and 1 pennant × 2, make 10 points. A city that is still open when the game ends pays only half.",
    },
    monastery: {
      title: "Monasteries",
      task1: "Place the monastery in the gap, and put a meeple in it. He is now a monk.",
      task2: "A monastery is finished when tiles lie all around it, corners too. Fill the last square.",
      done: "A point for its own tile and for each of its 8 neighbours: 9 points. Unfinished at the end, it counts the tiles that are there.",
    },
    sharing: {
      title: "Sharing",
      task1: "A meeple may go only where no other stands. This tile starts a new city. Place it, with a knight.",
      task2: "Blue took the city next door, so you cannot put a knight there. But cities can grow together. Join them!",
      done: "Whoever has the most meeples there scores. It is a tie, so both of you get all 8 points. Roads and fields work the same way.",
    },
    farmer: {
      title: "Farmers",
      task1:
        "Place the road, and lay a meeple in the field above it. He is now a farmer, and stays there until the game ends.",
      task2:
        "A farmer is paid for each finished city that his field touches. Finish a second one. Then we end this game.",
      done: "Final scoring: 2 finished cities × 3 = 6 points. A real game ends when the tiles run out, and the highest score wins.",
    },
    cathedralRoad: {
      title: "The road to a cathedral",
      task1:
        "Six German cathedrals join the game. This is Munich’s Frauenkirche. Place it, and put a highwayman on its left road.",
      task2: "A finished road that ends at a cathedral scores double. Close its other end.",
      done: "5 tiles × 2 = 10 points. The cathedral’s own tile counts as one of them.",
    },
    loop: {
      title: "The loop",
      task1: "Here is Dresden Cathedral. Place it, and put a highwayman on its right road.",
      task2: "A road may come back to the cathedral that it left. Close the loop.",
      done: "Only four tiles, but the cathedral’s counts twice, once for each end of the road: 5 × 2 = 10 points.",
    },
    archbishop: {
      title: "The archbishop",
      task1: "A meeple may also go on the cathedral itself, as its archbishop. Place the tile, and try it.",
      task2: "The archbishop scores every road of his cathedral, even one that Blue holds. Close the loop first.",
      task3: "No points yet: he waits until all his roads are finished. Now close Blue’s road.",
      done: "Your archbishop gets a point for each tile of each road: 5 + 3 = 8. Blue still scores the road: 3 × 2 = 6.",
    },
    unfinished: {
      title: "When the game ends",
      task1:
        "What if the roads are never finished? Place Ulm Minster with an archbishop. The game ends after Blue’s turn.",
      done: "Your archbishop still counts his roads: 3 + 1 + 1 + 1 = 6. Blue’s open road is not doubled: 1 a tile makes 3.",
    },
  },
};
