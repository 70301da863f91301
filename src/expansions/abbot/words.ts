import { wordsOf } from "../words-part.ts";

export default wordsOf(
  {
    expansion: {
      abbot: {
        name: "The Abbot",
        summary: "An extra figure for monasteries and gardens, whom you can call home early.",
      },
    },
    feature: {
      garden: "Garden",
    },
    total: {
      garden: "Gardens",
    },
    spot: {
      garden: "garden",
    },
    ontoSpot: {
      garden: "in the garden",
    },
    item: {
      abbot: "abbot",
    },
    theFigure: {
      abbot: "the abbot",
    },
    role: {
      garden: "abbot",
    },
    reason: {
      recall: "{{name}}, abbot recalled: {{sum}}",
    },
    move: {
      recall: "{{name}} recalls the abbot.",
    },
  },
  {
    expansion: {
      abbot: {
        name: "Der Abt",
        summary: "Eine weitere Figur für Klöster und Gärten, die du vorzeitig zurückholen darfst.",
      },
    },
    feature: {
      garden: "Garten",
    },
    total: {
      garden: "Gärten",
    },
    spot: {
      garden: "Garten",
    },
    ontoSpot: {
      garden: "in den Garten",
    },
    item: {
      abbot: "Abt",
    },
    theFigure: {
      abbot: "den Abt",
    },
    role: {
      garden: "Abt",
    },
    reason: {
      recall: "{{name}}, Abt zurückgeholt: {{sum}}",
    },
    move: {
      recall: "{{name}} holt den Abt zurück.",
    },
    refusal: {
      "abbot-only": "In einen Garten darf nur der Abt.",
      "not-for-abbot": "Der Abt darf nur in ein Kloster oder einen Garten.",
      "abbot-not-placed": "Der eigene Abt ist nicht eingesetzt.",
    },
  },
);
