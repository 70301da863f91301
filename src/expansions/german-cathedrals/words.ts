import { wordsOf } from "../words-part.ts";

export default wordsOf(
  {
    expansion: {
      "german-cathedrals": {
        name: "German Cathedrals",
        summary: "Six real cathedrals. Roads to them score double, and an archbishop scores all their roads.",
      },
    },
    feature: {
      cathedral: "Cathedral",
    },
    total: {
      cathedral: "Cathedrals",
    },
    spot: {
      cathedral: "cathedral",
    },
    ontoSpot: {
      cathedral: "in the cathedral",
    },
    role: {
      cathedral: "archbishop",
      cathedral_large: "large archbishop",
    },
    aRole: {
      cathedral: "an archbishop",
      cathedral_large: "a large archbishop",
    },
    cathedral: {
      cologne: "Cologne Cathedral",
      munich: "Frauenkirche Munich",
      dresden: "Dresden Cathedral",
      hamburg: "St. Michael's Church Hamburg",
      ulm: "Ulm Minster",
      aachen: "Aachen Cathedral",
    },
    sum: {
      cathedralRoads_one: "a road of {{lengths}} tiles",
      cathedralRoads_other: "roads of {{lengths}} tiles",
      ratedRoads: "roads of {{roads}}",
    },
    because: {
      cathedral: "cathedral",
      cathedral_loop: "cathedral, whose tile counts twice in a loop",
    },
  },
  {
    expansion: {
      "german-cathedrals": {
        name: "Kathedralen in Deutschland",
        summary:
          "Sechs echte Kathedralen. Straßen dorthin zählen doppelt, und ein Erzbischof wertet alle ihre Straßen.",
      },
    },
    feature: {
      cathedral: "Kathedrale",
    },
    total: {
      cathedral: "Kathedralen",
    },
    spot: {
      cathedral: "Kathedrale",
    },
    ontoSpot: {
      cathedral: "in die Kathedrale",
    },
    role: {
      cathedral: "Erzbischof",
      cathedral_large: "großer Erzbischof",
    },
    aRole: {
      cathedral: "einen Erzbischof",
      cathedral_large: "einen großen Erzbischof",
    },
    cathedral: {
      cologne: "Kölner Dom",
      munich: "Münchner Frauenkirche",
      dresden: "Dresdner Kathedrale",
      hamburg: "Hamburger Michel",
      ulm: "Ulmer Münster",
      aachen: "Aachener Dom",
    },
    sum: {
      cathedralRoads_one: "eine Straße aus {{lengths}} Plättchen",
      cathedralRoads_other: "Straßen aus {{lengths}} Plättchen",
      ratedRoads: "Straßen aus {{roads}}",
    },
    because: {
      cathedral: "Kathedrale",
      cathedral_loop: "Kathedrale, deren Plättchen in einer Schleife doppelt zählt",
    },
  },
);
