import { wordsOf } from "../words-part.ts";

export default wordsOf(
  {
    expansion: {
      tower: {
        name: "The Tower",
        summary: "Build towers to capture followers in their row and column, then swap prisoners or pay a ransom.",
      },
    },
    item: {
      floor: "tower floor",
    },
    total: {
      ransom: "Ransoms",
    },
    spot: {
      tower: "tower",
    },
    ontoSpot: {
      tower: "on the tower",
    },
    tile: {
      tower: "tower foundation",
    },
    role: {
      tower: "watchman",
      tower_large: "large watchman",
    },
    aRole: {
      tower: "a watchman",
      tower_large: "a large watchman",
    },
    sum: {
      ransom: "one prisoner",
    },
    reason: {
      "ransom-paid": "Ransom paid: {{sum}}",
      "ransom-taken": "Ransom received: {{sum}}",
      capture: "Taken home by a tower: {{role}}",
      capture_captor: "Captured by a tower: {{role}}",
    },
    notice: {
      exchange: "Back in an exchange of prisoners: {{item}}",
    },
    event: {
      capture: "{{name}}'s {{role}} goes home.",
      capture_captor: "{{name}}'s {{role}} becomes {{other}}'s prisoner.",
      exchange: "{{name}}'s {{item}} comes back from {{other}} in an exchange.",
    },
    move: {
      floor: "{{name}} builds a floor on the tower at {{square}}.",
      capture: "{{name}} captures the follower at {{square}}: {{spot}}.",
      pass_capture: "{{name}} captures nobody.",
      exchange: "{{name}} chooses who comes back: {{item}}.",
      ransom: "{{name}} buys a prisoner back from {{other}}: {{item}}.",
    },
  },
  {
    expansion: {
      tower: {
        name: "Der Turm",
        summary: "Türme fangen Figuren in ihrer Reihe und Spalte. Gefangene werden getauscht oder freigekauft.",
      },
    },
    item: {
      floor: "Stockwerk",
    },
    total: {
      ransom: "Lösegeld",
    },
    spot: {
      tower: "Turm",
    },
    ontoSpot: {
      tower: "auf den Turm",
    },
    tile: {
      tower: "Turmfundament",
    },
    role: {
      tower: "Turmwächter",
      tower_large: "großer Turmwächter",
    },
    aRole: {
      tower: "einen Turmwächter",
      tower_large: "einen großen Turmwächter",
    },
    sum: {
      ransom: "ein Gefangener",
    },
    reason: {
      "ransom-paid": "Lösegeld gezahlt: {{sum}}",
      "ransom-taken": "Lösegeld erhalten: {{sum}}",
      capture: "Vom Turm heimgeholt: {{role}}",
      capture_captor: "Vom Turm gefangen: {{role}}",
    },
    notice: {
      exchange: "Im Gefangenentausch zurück: {{item}}",
    },
    event: {
      capture: "Ein {{role}} von {{name}} geht heim.",
      capture_captor: "Ein {{role}} von {{name}} wird von {{other}} gefangen.",
      exchange: "Ein {{item}} von {{name}} kommt im Tausch von {{other}} zurück.",
    },
    move: {
      floor: "{{name}} baut ein Stockwerk auf den Turm bei {{square}}.",
      capture: "{{name}} fängt die Figur bei {{square}}: {{spot}}.",
      pass_capture: "{{name}} fängt niemanden.",
      exchange: "{{name}} wählt, wer zurückkommt: {{item}}.",
      ransom: "{{name}} kauft einen Gefangenen von {{other}} frei: {{item}}.",
    },
    refusal: {
      "expected-capture": "Nach dem Stockwerk wird gefangen oder gepasst.",
      "expected-exchange": "Erst muss gewählt werden, welche Figur zurückkommt.",
      "no-foundation": "Das Plättchen hat kein Turmfundament.",
      "tower-closed": "Auf diesem Turm steht eine Figur.",
      "no-floor-left": "Es ist kein Stockwerk mehr im Vorrat.",
      "tower-without-floor": "Eine Figur darf nur auf einen Turm mit einem Stockwerk.",
      "out-of-range": "Die Figur steht außer Reichweite des Turms.",
      "no-such-prisoner": "Dort ist keine solche eigene Figur gefangen.",
      "ransom-too-dear": "Ein Lösegeld kostet 3 Punkte.",
      "ransom-paid": "In einem Zug darf nur ein Lösegeld gezahlt werden.",
    },
  },
);
