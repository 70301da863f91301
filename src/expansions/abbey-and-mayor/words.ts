import { wordsOf } from "../words-part.ts";

export default wordsOf(
  {
    expansion: {
      "abbey-and-mayor": {
        name: "Abbey & Mayor",
        summary:
          "An abbey fills a hole, the mayor counts pennants, the wagon rolls on, and a barn pays off a field early.",
      },
    },
    item: {
      abbey: "abbey",
      mayor: "mayor",
      wagon: "wagon",
      barn: "barn",
    },
    theFigure: {
      mayor: "the mayor",
      wagon: "the wagon",
      barn: "the barn",
    },
    because: {
      barn: "barn",
      "joined-barn": "joined to a barn",
    },
    reason: {
      "barn-built": "{{name}}, paid off by a new barn: {{sum}}",
      "barn-joined": "{{name}}: {{sum}}",
      barn: "{{name}}: {{sum}}",
    },
    notice: {
      "last-round": "Last round: one more chance to lay the abbey",
    },
    event: {
      "last-round": "No tile is left. {{name}} may still lay the abbey.",
    },
    move: {
      abbey: "{{name}} lays the abbey at {{square}}.",
      keep: "{{name}} keeps the abbey.",
      barn: "{{name}} builds the barn on the north-west corner of {{square}}.",
      figure_wagon: "{{name}} moves {{role}} on, and leaves it {{spot}} at {{square}}.",
      pass_wagon: "{{name}} takes the wagon home.",
    },
  },
  {
    expansion: {
      "abbey-and-mayor": {
        name: "Abtei und Bürgermeister",
        summary:
          "Die Abtei füllt ein Loch, der Bürgermeister zählt Wappen, der Wagen rollt weiter, und der Gutshof wertet eine Wiese vorzeitig.",
      },
    },
    item: {
      abbey: "Abtei",
      mayor: "Bürgermeister",
      wagon: "Wagen",
      barn: "Gutshof",
    },
    theFigure: {
      mayor: "den Bürgermeister",
      wagon: "den Wagen",
      barn: "den Gutshof",
    },
    because: {
      barn: "Gutshof",
      "joined-barn": "mit einem Gutshof verbunden",
    },
    reason: {
      "barn-built": "{{name}}, vom neuen Gutshof ausgezahlt: {{sum}}",
      "barn-joined": "{{name}}: {{sum}}",
      barn: "{{name}}: {{sum}}",
    },
    notice: {
      "last-round": "Letzte Runde: noch eine Gelegenheit für die Abtei",
    },
    event: {
      "last-round": "Es gibt keine Plättchen mehr. {{name}} darf noch die Abtei legen.",
    },
    move: {
      abbey: "{{name}} legt die Abtei auf {{square}}.",
      keep: "{{name}} behält die Abtei.",
      barn: "{{name}} baut den Gutshof auf die Nordwestecke von {{square}}.",
      figure_wagon: "{{name}} zieht {{role}} weiter, {{spot}} bei {{square}}.",
      pass_wagon: "{{name}} holt den Wagen heim.",
    },
    refusal: {
      "expected-abbey": "Zuerst muss die Abtei gelegt oder behalten werden.",
      "expected-wagon": "Als Nächstes muss der Wagen weiterziehen oder heimkehren.",
      "not-a-hole": "Eine Abtei passt nur auf ein leeres Feld mit Plättchen an allen vier Seiten.",
      "not-for-mayor": "Der Bürgermeister darf nur in eine Stadt.",
      "not-for-wagon": "Der Wagen darf nur auf eine Straße, in eine Stadt, ein Kloster oder eine Kathedrale.",
      "wagon-too-far": "Ein Wagen zieht nur auf seinem Plättchen und den acht ringsum.",
      "not-a-barn-corner":
        "Ein Gutshof kommt auf eine Ecke des eben gelegten Plättchens, an der die Wiesen von vier Plättchen zusammenstoßen.",
      "field-has-barn": "Auf dieser Wiese steht ein Gutshof.",
    },
  },
);
