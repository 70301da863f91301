import { REFUSALS } from "../../engine/messages.ts";
import { EDGE_NAMES, SIDE_NAMES } from "../../rules/messages.ts";
import records from "../records/locales/en.ts";
import review from "../review/locales/en.ts";

export default {
  list: "{{others}} and {{last}}",
  feature: {
    road: "Road",
    city: "City",
    field: "Field",
    monastery: "Monastery",
  },
  total: {
    road: "Roads",
    city: "Cities",
    monastery: "Monasteries",
    field: "Fields",
  },
  side: {
    ...SIDE_NAMES,
    NNW: "north-north-west",
    NNE: "north-north-east",
    ENE: "east-north-east",
    ESE: "east-south-east",
    SSE: "south-south-east",
    SSW: "south-south-west",
    WSW: "west-south-west",
    WNW: "west-north-west",
  },
  edge: EDGE_NAMES,
  spot: {
    road: "road to the {{side}}",
    city: "city to the {{side}}",
    field: "field to the {{side}}",
    inner: "enclosed field",
    inner2: "second enclosed field",
    monastery: "monastery",
  },
  ontoSpot: {
    road: "on the road to the {{side}}",
    city: "in the city to the {{side}}",
    field: "in the field to the {{side}}",
    inner: "in the enclosed field",
    inner2: "in the second enclosed field",
    monastery: "in the monastery",
  },
  level: {
    novice: { name: "Novice", summary: "Still learning the game. A child can win." },
    apprentice: { name: "Apprentice", summary: "Takes the points in sight, and often misses better ones." },
    journeyman: { name: "Journeyman", summary: "Plays soundly, with a slip now and then." },
    master: { name: "Master", summary: "Joins, blocks and fights for the fields." },
    warden: { name: "Warden", summary: "Plays like a master, and looks a turn or two ahead." },
    architect: { name: "Architect", summary: "Plays as well as it can." },
  },
  role: {
    road: "highwayman",
    city: "knight",
    monastery: "monk",
    field: "farmer",
  },
  aRole: {
    road: "a highwayman",
    city: "a knight",
    monastery: "a monk",
    field: "a farmer",
  },
  item: {
    meeple: "meeple",
  },
  mark: {
    pennant: "a pennant",
    pennants: "two pennants",
  },
  rule: {
    farmers: {
      name: "Farmers",
      true: "With farmers",
      false: "No farmers",
      hint: "Meeples may lie in fields. Leave them out for a first game.",
    },
    twoTileCity: {
      name: "A city of two tiles",
      "4": "Scores 4",
      "2": "Scores 2",
      hint: "The first edition paid only 1 a tile for it.",
    },
    fieldScoring: {
      name: "Fields score",
      standard: "3 a city, by field",
      "first-edition": "4 a city, once (first edition)",
      hint: "In the first edition the farmers of all the fields beside a city are counted together.",
    },
  },
  sum: {
    tiles_one: "{{count}} tile",
    tiles_other: "{{count}} tiles",
    pennants_one: "{{count}} pennant",
    pennants_other: "{{count}} pennants",
    cities_one: "{{count}} finished city",
    cities_other: "{{count}} finished cities",
    neighbours_one: "its tile + {{count}} neighbour",
    neighbours_other: "its tile + {{count}} neighbours",
    unfinished: "{{name}}, unfinished: {{sum}}",
  },
  because: {
    "two-tile-city": "two-tile city",
    "first-edition": "first edition",
  },
  reason: {
    "farmed-city": "Most farmers at a city: {{sum}}",
    "no-majority": "Home unscored, with no vote there: {{role}}",
  },
  event: {
    scoring_one: "{{names}} scores {{points}}. {{reason}}.",
    scoring_other: "{{names}} each score {{points}}. {{reason}}.",
    paying: "{{names}} pays {{points}}. {{reason}}.",
    "no-majority": "{{name}}'s {{role}} has no vote there, and goes home unscored.",
  },
  tile: {
    city: "city to the {{sides}}",
    road: "road to the {{sides}}",
    roadThrough: "road from {{from}} to {{to}}",
    marked: "{{part}} with {{marks}}",
  },
  move: {
    place: "{{name}} lays a tile at {{square}}: {{tile}}.",
    discard: "{{name}} discards a tile that fits nowhere: {{tile}}.",
    figure: "{{name}} places {{role}} {{spot}} at {{square}}.",
    pass: "{{name}} places no meeple.",
    end: "The game is ended here.",
  },
  refusal: REFUSALS,
  ...records,
  review,
};
