import type { ScreenPart } from "../../web/game/screen-part.ts";

export default {
  sounds: { dragon: "rumble" },
  words: {
    en: {
      action: {
        fairy: {
          name: "Fairy",
          line: "Guards your meeple from the dragon; gives 1 a turn, and 3 when it scores.",
          prompt: "Choose the meeple that she stands beside.",
          option: "Fairy beside {{figure}} ({{where}})",
        },
        princess: {
          name: "Princess",
          line: "Sends one knight of this city home, unscored.",
          prompt: "Choose the knight who must leave.",
          option: "Send home {{figure}} ({{where}})",
        },
        dragon: { name: "Dragon", line: "Eats every meeple on a tile that it enters.", option: "Dragon to {{where}}" },
      },
      decision: {
        dragon: {
          yours: "You move the dragon",
          theirs: "{{name}} moves the dragon",
          prompt: "Choose its next tile.",
        },
      },
      symbol: {
        portal: "Portal: your figure may go on any free, unfinished feature.",
        volcano: "Volcano: the dragon lands here, so no meeple can.",
        dragon: "Dragon tile: the dragon flies in this turn.",
      },
    },
    de: {
      action: {
        fairy: {
          name: "Fee",
          line: "Schützt deinen Meeple vor dem Drachen; bringt 1 je Zug und 3 bei seiner Wertung.",
          prompt: "Wähle den Meeple, zu dem sie sich stellt.",
          option: "Fee zu: {{figure}} ({{where}})",
        },
        princess: {
          name: "Burgfräulein",
          line: "Schickt einen Ritter dieser Stadt ohne Punkte heim.",
          prompt: "Wähle den Ritter, der gehen muss.",
          option: "Heimschicken: {{figure}} ({{where}})",
        },
        dragon: { name: "Drache", line: "Frisst jeden Meeple auf seinem Weg.", option: "Drache auf Feld: {{where}}" },
      },
      decision: {
        dragon: {
          yours: "Du ziehst den Drachen",
          theirs: "{{name}} zieht den Drachen",
          prompt: "Wähle sein nächstes Plättchen.",
        },
      },
      symbol: {
        portal: "Zaubergang: Deine Figur darf auf jedes freie, unfertige Gebiet.",
        volcano: "Vulkan: Hier landet der Drache, also kein Meeple.",
        dragon: "Drachenplättchen: In diesem Zug fliegt der Drache.",
      },
    },
  },
} satisfies ScreenPart;
