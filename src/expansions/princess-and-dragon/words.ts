import { wordsOf } from "../words-part.ts";

export default wordsOf(
  {
    expansion: {
      "princess-and-dragon": {
        name: "The Princess & the Dragon",
        summary:
          "The dragon eats meeples, the fairy guards them, the princess sends them home, and portals lead anywhere.",
      },
    },
    item: {
      dragon: "dragon",
      fairy: "fairy",
    },
    total: {
      fairy: "Fairy",
    },
    rule: {
      dragonMoves: {
        name: "The dragon flies",
        "before-scoring": "Before scoring",
        "after-scoring": "After scoring",
        hint: "Before scoring, it can eat a meeple on a feature that has just been finished.",
      },
    },
    mark: {
      princess: "the princess",
    },
    tile: {
      volcano: "volcano",
      dragon: "dragon",
      portal: "portal",
    },
    reason: {
      "fairy-turn": "Fairy: a turn begins with her beside the {{role}}",
      "fairy-bonus": "Fairy: the {{role}} beside her is scored",
      dragon: "Eaten by the dragon: {{role}}",
      princess: "Sent home by the princess: {{role}}",
    },
    event: {
      dragon: "The dragon eats {{name}}'s {{role}}.",
      princess: "The princess sends {{name}}'s {{role}} home.",
    },
    move: {
      fairy: "{{name}} moves the fairy to {{square}}: {{spot}}.",
      princess: "{{name}} sends the princess to the knight at {{square}}.",
      dragon: "{{name}} moves the dragon to {{square}}.",
    },
  },
  {
    expansion: {
      "princess-and-dragon": {
        name: "Burgfräulein und Drache",
        summary:
          "Der Drache frisst Meeples, die Fee schützt sie, das Burgfräulein schickt sie heim, und Zaubergänge führen überallhin.",
      },
    },
    item: {
      dragon: "Drache",
      fairy: "Fee",
    },
    total: {
      fairy: "Fee",
    },
    rule: {
      dragonMoves: {
        name: "Der Drache fliegt",
        "before-scoring": "Vor der Wertung",
        "after-scoring": "Nach der Wertung",
        hint: "Vor der Wertung kann er einen Meeple auf einem eben vollendeten Gebiet fressen.",
      },
    },
    mark: {
      princess: "Burgfräulein",
    },
    tile: {
      volcano: "Vulkan",
      dragon: "Drache",
      portal: "Zaubergang",
    },
    reason: {
      "fairy-turn": "Fee: Zu Beginn des Zugs steht ein {{role}} bei ihr",
      "fairy-bonus": "Fee: Ein {{role}} an ihrer Seite wird gewertet",
      dragon: "Vom Drachen gefressen: {{role}}",
      princess: "Vom Burgfräulein heimgeschickt: {{role}}",
    },
    event: {
      dragon: "Ein {{role}} von {{name}} wird vom Drachen gefressen.",
      princess: "Ein {{role}} von {{name}} wird vom Burgfräulein heimgeschickt.",
    },
    move: {
      fairy: "{{name}} stellt die Fee auf {{square}}: {{spot}}.",
      princess: "{{name}} schickt das Burgfräulein zum Ritter bei {{square}}.",
      dragon: "{{name}} zieht den Drachen auf {{square}}.",
    },
    refusal: {
      "expected-dragon": "Als Nächstes muss der Drache ziehen.",
      "volcano-first": "Drachenplättchen bleiben im Stapel, bis ein Vulkan liegt.",
      "dragon-on-tile": "Auf das Plättchen mit dem Drachen darf kein Meeple gesetzt werden.",
      "not-your-figure": "Die Fee darf nur zu einem eigenen Meeple.",
      "fairy-already-there": "Die Fee steht schon bei diesem Meeple.",
      "no-princess": "Das eben gelegte Plättchen zeigt kein Burgfräulein.",
      "not-princess-city": "Dieser Meeple steht nicht in der Stadt des Burgfräuleins.",
      "dragon-not-adjacent": "Der Drache zieht nur auf ein Plättchen, das mit einer Seite an seines grenzt.",
      "dragon-visited": "Dort war der Drache auf diesem Flug schon.",
      "dragon-barred": "Die Fee hält den Drachen von diesem Plättchen fern.",
    },
  },
);
