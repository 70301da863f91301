import { wordsOf } from "../words-part.ts";

export default wordsOf(
  {
    expansion: {
      "inns-and-cathedrals": {
        name: "Inns & Cathedrals",
        summary:
          "Inns and city cathedrals pay more if you finish, and nothing if you don't. A large meeple counts as two.",
      },
    },
    item: {
      large: "large meeple",
    },
    role: {
      road_large: "large highwayman",
      city_large: "large knight",
      monastery_large: "large monk",
      field_large: "large farmer",
    },
    aRole: {
      road_large: "a large highwayman",
      city_large: "a large knight",
      monastery_large: "a large monk",
      field_large: "a large farmer",
    },
    because: {
      inn: "inn",
      inn_nothing: "a road with an inn pays only when finished",
      "city-cathedral": "city cathedral",
      "city-cathedral_nothing": "a city with a cathedral pays only when finished",
    },
    mark: {
      cityCathedral: "a city cathedral",
      inn: "an inn",
    },
  },
  {
    expansion: {
      "inns-and-cathedrals": {
        name: "Wirtshäuser und Kathedralen",
        summary:
          "Wirtshäuser und Stadtkathedralen bringen mehr, wenn du fertig wirst, und sonst nichts. Ein großer Meeple zählt doppelt.",
      },
    },
    item: {
      large: "großer Meeple",
    },
    role: {
      road_large: "großer Wegelagerer",
      city_large: "großer Ritter",
      monastery_large: "großer Mönch",
      field_large: "großer Bauer",
    },
    aRole: {
      road_large: "einen großen Wegelagerer",
      city_large: "einen großen Ritter",
      monastery_large: "einen großen Mönch",
      field_large: "einen großen Bauern",
    },
    because: {
      inn: "Wirtshaus",
      inn_nothing: "eine Straße mit Wirtshaus zählt nur fertig",
      "city-cathedral": "Stadtkathedrale",
      "city-cathedral_nothing": "eine Stadt mit Kathedrale zählt nur fertig",
    },
    mark: {
      cityCathedral: "Stadtkathedrale",
      inn: "Wirtshaus",
    },
  },
);
