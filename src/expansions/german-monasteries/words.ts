import { wordsOf } from "../words-part.ts";

export default wordsOf(
  {
    expansion: {
      "german-monasteries": {
        name: "German Monasteries",
        summary:
          "Six monasteries that take a monk, or a prior who stays to the end and scores his whole row and column.",
      },
    },
    feature: {
      priory: "Priory",
    },
    total: {
      priory: "Priories",
    },
    spot: {
      priory: "priory",
    },
    ontoSpot: {
      priory: "in the priory",
    },
    role: {
      priory: "prior",
      priory_large: "large prior",
    },
    aRole: {
      priory: "a prior",
      priory_large: "a large prior",
    },
    sum: {
      "in-line_one": "{{count}} tile in its row and column",
      "in-line_other": "{{count}} tiles in its row and column",
    },
  },
  {
    expansion: {
      "german-monasteries": {
        name: "Klöster in Deutschland",
        summary:
          "Sechs Klöster für einen Mönch oder einen Prior, der bis zum Ende bleibt und seine ganze Reihe und Spalte wertet.",
      },
    },
    feature: {
      priory: "Priorat",
    },
    total: {
      priory: "Priorate",
    },
    spot: {
      priory: "Priorat",
    },
    ontoSpot: {
      priory: "ins Priorat",
    },
    role: {
      priory: "Prior",
      priory_large: "großer Prior",
    },
    aRole: {
      priory: "einen Prior",
      priory_large: "einen großen Prior",
    },
    sum: {
      "in-line_one": "{{count}} Plättchen in Reihe und Spalte",
      "in-line_other": "{{count}} Plättchen in Reihe und Spalte",
    },
  },
);
