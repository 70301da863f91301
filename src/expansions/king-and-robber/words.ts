import { wordsOf } from "../words-part.ts";

export default wordsOf(
  {
    expansion: {
      "king-and-robber": {
        name: "King & Robber",
        summary: "Finish the largest city or the longest road, and score 1 at the end for every finished city or road.",
      },
    },
    item: {
      king: "king",
      robber: "robber",
    },
    total: {
      king: "King",
      robber: "Robber",
    },
    sum: {
      roads_one: "{{count}} finished road",
      roads_other: "{{count}} finished roads",
    },
    reason: {
      king: "King: {{sum}}",
      robber: "Robber: {{sum}}",
    },
    notice: {
      king: "King: the largest city so far, of {{count}} tiles",
      robber: "Robber: the longest road so far, of {{count}} tiles",
    },
    event: {
      king: "{{name}} is king, for finishing a city of {{count}} tiles.",
      robber: "{{name}} is the robber, for finishing a road of {{count}} tiles.",
    },
  },
  {
    expansion: {
      "king-and-robber": {
        name: "König und Räuber",
        summary:
          "Wer die größte Stadt oder die längste Straße vollendet, erhält am Ende 1 Punkt je fertige Stadt oder Straße.",
      },
    },
    item: {
      king: "König",
      robber: "Räuber",
    },
    total: {
      king: "König",
      robber: "Räuber",
    },
    sum: {
      roads_one: "{{count}} fertige Straße",
      roads_other: "{{count}} fertige Straßen",
    },
    reason: {
      king: "König: {{sum}}",
      robber: "Räuber: {{sum}}",
    },
    notice: {
      king: "König: die bisher größte Stadt, aus {{count}} Plättchen",
      robber: "Räuber: die bisher längste Straße, aus {{count}} Plättchen",
    },
    event: {
      king: "{{name}} ist König, mit einer Stadt aus {{count}} Plättchen.",
      robber: "{{name}} ist Räuber, mit einer Straße aus {{count}} Plättchen.",
    },
  },
);
