import type { Lesson } from "./parts.ts";

export default [
  {
    id: "tile",
    title: { en: "Your first tile", de: "Dein erstes Plättchen" },
    tasks: [
      {
        text: {
          en: "Welcome! You play Red. Each turn you lay one tile, so that its sides match. Choose a marked square, turn the tile if you like, and place it.",
          de: "Willkommen! Du spielst Rot. In jedem Zug legst du ein Plättchen passend an. Wähle ein markiertes Feld, dreh das Plättchen nach Wunsch und leg es an.",
        },
        turn: "V 1,0 0",
        anywhere: true,
      },
    ],
    done: {
      en: "That’s it: road meets road, city meets city, field meets field. Tile by tile, you and the others build one landscape.",
      de: "Genau so: Straße an Straße, Stadt an Stadt, Wiese an Wiese. Plättchen für Plättchen baut ihr zusammen eine Landschaft.",
    },
  },
  {
    id: "road",
    title: { en: "Roads", de: "Straßen" },
    tasks: [
      {
        text: {
          en: "Points come from your meeples. Place the junction, then put a meeple on its left road and confirm. He is now a highwayman.",
          de: "Punkte bringen dir deine Meeples. Leg die Kreuzung an, setz einen Meeple auf ihre linke Straße und bestätige. Er ist jetzt Wegelagerer.",
        },
        turn: "W 1,0 0; meeple 1,0 road:W",
        reply: ["U -1,0 0"],
      },
      {
        text: {
          en: "Blue made your road longer. A road is finished when both its ends are closed. Close it with this tile.",
          de: "Blau hat deine Straße verlängert. Fertig ist sie, wenn beide Enden geschlossen sind. Schließ sie ab.",
        },
        turn: "A -2,0 270",
      },
    ],
    done: {
      en: "Finished! 4 tiles × 1 = 4 points. Your meeple comes home to be used again. You have only seven, so that matters.",
      de: "Fertig! 4 Plättchen × 1 = 4 Punkte. Dein Meeple kommt zurück und ist wieder frei. Das zählt, denn du hast nur sieben.",
    },
  },
  {
    id: "city",
    title: { en: "Cities", de: "Städte" },
    tasks: [
      {
        text: {
          en: "Cities pay more. Add this tile to the city, and put a meeple in it. He is now a knight.",
          de: "Städte bringen mehr. Leg das Plättchen an die Stadt und setz einen Meeple hinein. Er ist jetzt Ritter.",
        },
        turn: "F 0,-1 90; meeple 0,-1 city:N",
        reply: ["N 0,-2 180"],
      },
      {
        text: {
          en: "A city is finished when its wall has no gap. There is one gap left. Close it!",
          de: "Eine Stadt ist fertig, wenn ihre Mauer keine Lücke hat. Eine Lücke ist noch da. Schließ sie!",
        },
        turn: "E 1,-2 270",
      },
    ],
    done: {
      en: "4 tiles × 2, and 1 pennant × 2, make 10 points. A city that is still open when the game ends pays only half.",
      de: "4 Plättchen × 2 und 1 Wappen × 2 ergeben 10 Punkte. Ist eine Stadt bei Spielende noch offen, bringt sie nur die Hälfte.",
    },
  },
  {
    id: "monastery",
    title: { en: "Monasteries", de: "Klöster" },
    laid: ["U 1,0 0", "U -1,0 0", "E -1,1 270", "V 1,1 270", "V -1,2 0", "V 2,0 0"],
    tasks: [
      {
        text: {
          en: "Place the monastery in the gap, and put a meeple in it. He is now a monk.",
          de: "Leg das Kloster in die Lücke und setz einen Meeple hinein. Er ist jetzt Mönch.",
        },
        turn: "B 0,1 0; meeple 0,1 monastery",
        reply: ["E 0,2 180"],
      },
      {
        text: {
          en: "A monastery is finished when tiles lie all around it, corners too. Fill the last square.",
          de: "Ein Kloster ist fertig, wenn ringsum Plättchen liegen, auch an den Ecken. Füll das letzte Feld.",
        },
        turn: "U 1,2 90",
      },
    ],
    done: {
      en: "A point for its own tile and for each of its 8 neighbours: 9 points. Unfinished at the end, it counts the tiles that are there.",
      de: "Je ein Punkt für das Kloster und seine 8 Nachbarn: 9 Punkte. Bleibt es unfertig, zählen am Ende die Plättchen, die da sind.",
    },
  },
  {
    id: "sharing",
    title: { en: "Sharing", de: "Teilen" },
    tasks: [
      {
        text: {
          en: "A meeple may go only where no other stands. This tile starts a new city. Place it, with a knight.",
          de: "Ein Meeple darf nur in ein freies Gebiet. Dieses Plättchen beginnt eine neue Stadt. Leg es an, mit Ritter.",
        },
        turn: "D 1,0 0; meeple 1,0 city:N",
        reply: ["N 0,-1 180; meeple 0,-1 city:E"],
      },
      {
        text: {
          en: "Blue took the city next door, so you cannot put a knight there. But cities can grow together. Join them!",
          de: "Blau hat die Stadt nebenan besetzt, dort darfst du nicht hin. Aber Städte können zusammenwachsen. Verbinde sie!",
        },
        turn: "N 1,-1 270",
      },
    ],
    done: {
      en: "Whoever has the most meeples there scores. It is a tie, so both of you get all 8 points. Roads and fields work the same way.",
      de: "Wer dort die meisten Meeples hat, punktet. Es steht gleich, also bekommt ihr beide alle 8 Punkte. Das gilt auch für Straßen und Wiesen.",
    },
  },
  {
    id: "farmer",
    title: { en: "Farmers", de: "Bauern" },
    laid: ["E 0,-1 180", "D 1,0 0"],
    tasks: [
      {
        text: {
          en: "Place the road, and lay a meeple in the field above it. He is now a farmer, and stays there until the game ends.",
          de: "Leg die Straße an und einen Meeple auf die Wiese darüber. Er ist jetzt Bauer und bleibt bis zum Spielende dort.",
        },
        turn: "U -1,0 0; meeple -1,0 field:NNW",
        reply: ["V 2,0 0"],
      },
      {
        text: {
          en: "A farmer is paid for each finished city that his field touches. Finish a second one. Then we end this game.",
          de: "Ein Bauer punktet für jede fertige Stadt an seiner Wiese. Bau eine zweite fertig. Dann beenden wir diese Partie.",
        },
        turn: "E 1,-1 180",
        reply: ["end"],
      },
    ],
    done: {
      en: "Final scoring: 2 finished cities × 3 = 6 points. A real game ends when the tiles run out, and the highest score wins.",
      de: "Schlusswertung: 2 fertige Städte × 3 = 6 Punkte. Eine echte Partie endet mit dem letzten Plättchen. Wer die meisten Punkte hat, gewinnt.",
    },
  },
] satisfies Lesson[];
