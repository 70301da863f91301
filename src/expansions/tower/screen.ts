import type { ScreenPart } from "../../web/game/screen-part.ts";

export default {
  completing: ["capture", "exchange"],
  icons: { capture: "floor", exchange: "floor" },
  sounds: { floor: "tile" },
  words: {
    en: {
      action: {
        floor: {
          name: "Tower floor",
          line: "Then capture a follower in its row or column, as far away as it is high.",
          prompt: "Choose a tower or foundation to see its range.",
          option: "Floor {{height}} at {{where}}",
          confirm: "Build the floor",
        },
        "meeple-on-tower": {
          name: "Meeple on tower",
          line: "Closes the tower, and scores nothing.",
          prompt: "Choose the tower to close.",
        },
        "large-on-tower": {
          name: "Large on tower",
          line: "Closes the tower, and scores nothing.",
          prompt: "Choose the tower to close.",
        },
        capture: {
          name: "Capture",
          line: "Takes a follower off the table.",
          option: "Capture {{figure}} ({{where}})",
          confirm: "Capture",
        },
        exchange: {
          name: "{{figure}}",
          line: "Comes home in exchange for your prisoner.",
          option: "{{figure}} comes back",
        },
        ransom: {
          name: "Ransom ({{name}})",
          line: "{{figure}}: comes back for 3 points to {{name}}. You may still place a figure.",
          option: "Ransom from {{name}}: {{figure}}",
          confirm: "Pay 3 points",
        },
      },
      decision: {
        capture: {
          yours: "You may capture",
          theirs: "{{name}} may capture",
          prompt: "Choose a follower in range. Your own simply goes home.",
          decline: "Capture nobody",
        },
        exchange: {
          yours: "Prisoners are exchanged",
          theirs: "{{name}} exchanges prisoners",
          prompt: "Choose which of yours comes back.",
        },
      },
    },
    de: {
      action: {
        floor: {
          name: "Stockwerk",
          line: "Fange danach eine Figur in Reihe oder Spalte, so weit entfernt, wie der Turm hoch ist.",
          prompt: "Wähle Turm oder Fundament, um die Reichweite zu sehen.",
          option: "{{height}}. Stockwerk auf Feld: {{where}}",
          confirm: "Stockwerk bauen",
        },
        "meeple-on-tower": {
          name: "Meeple auf Turm",
          line: "Schließt den Turm und punktet nicht.",
          prompt: "Wähle den Turm, den er schließt.",
        },
        "large-on-tower": {
          name: "Großer auf Turm",
          line: "Schließt den Turm und punktet nicht.",
          prompt: "Wähle den Turm, den er schließt.",
        },
        capture: {
          name: "Fangen",
          line: "Nimmt eine Figur vom Tisch.",
          option: "Fangen: {{figure}} ({{where}})",
          confirm: "Fangen",
        },
        exchange: {
          name: "{{figure}}",
          line: "Kommt im Tausch gegen deinen Gefangenen heim.",
          option: "{{figure}} kommt zurück",
        },
        ransom: {
          name: "Lösegeld ({{name}})",
          line: "{{figure}}: kommt für 3 Punkte an {{name}} zurück. Danach darfst du noch setzen.",
          option: "Von {{name}} freikaufen: {{figure}}",
          confirm: "3 Punkte zahlen",
        },
      },
      decision: {
        capture: {
          yours: "Du darfst fangen",
          theirs: "{{name}} darf fangen",
          prompt: "Wähle eine Figur in Reichweite. Eine eigene geht heim.",
          decline: "Niemanden fangen",
        },
        exchange: {
          yours: "Gefangene werden getauscht",
          theirs: "{{name}} tauscht Gefangene",
          prompt: "Wähle, welche deiner Figuren zurückkommt.",
        },
      },
    },
  },
} satisfies ScreenPart;
