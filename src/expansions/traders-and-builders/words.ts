import { wordsOf } from "../words-part.ts";

export default wordsOf(
  {
    expansion: {
      "traders-and-builders": {
        name: "Traders & Builders",
        summary:
          "Finish cities to collect wine, grain and cloth. Your builder earns extra turns, and your pig fattens a field.",
      },
    },
    item: {
      builder: "builder",
      pig: "pig",
      wine: "wine",
      grain: "grain",
      cloth: "cloth",
    },
    theFigure: {
      builder: "the builder",
      pig: "the pig",
    },
    total: {
      goods: "Goods",
    },
    mark: {
      wine: "wine",
      grain: "grain",
      cloth: "cloth",
    },
    because: {
      pig: "pig",
    },
    sum: {
      wine: "the most wine",
      grain: "the most grain",
      cloth: "the most cloth",
    },
    reason: {
      goods: "Goods: {{sum}}",
      "left-alone": "Home, with no follower left there: {{role}}",
    },
    notice: {
      goods: "Takes {{count}} {{item}} from the finished city",
      "extra-turn": "Builder: an extra turn",
    },
    event: {
      goods: "{{name}} takes {{count}} {{item}} from the finished city.",
      "extra-turn": "{{name}}'s builder earns an extra turn.",
      "left-alone": "{{name}}'s {{role}} is left alone, and goes home.",
    },
  },
  {
    expansion: {
      "traders-and-builders": {
        name: "Händler und Baumeister",
        summary:
          "Wer Städte vollendet, sammelt Wein, Korn und Tuch. Dein Baumeister bringt Extrazüge, dein Schwein wertet eine Wiese auf.",
      },
    },
    item: {
      builder: "Baumeister",
      pig: "Schwein",
      wine: "Wein",
      grain: "Korn",
      cloth: "Tuch",
    },
    theFigure: {
      builder: "den Baumeister",
      pig: "das Schwein",
    },
    total: {
      goods: "Waren",
    },
    mark: {
      wine: "Wein",
      grain: "Korn",
      cloth: "Tuch",
    },
    because: {
      pig: "Schwein",
    },
    sum: {
      wine: "der meiste Wein",
      grain: "das meiste Korn",
      cloth: "das meiste Tuch",
    },
    reason: {
      goods: "Waren: {{sum}}",
      "left-alone": "Heim, weil dort keine eigene Figur mehr steht: {{role}}",
    },
    notice: {
      goods: "Nimmt {{count}} × {{item}} aus der fertigen Stadt",
      "extra-turn": "Baumeister: ein Extrazug",
    },
    event: {
      goods: "{{name}} nimmt {{count}} × {{item}} aus der fertigen Stadt.",
      "extra-turn": "Der Baumeister bringt {{name}} einen Extrazug.",
      "left-alone": "Ein {{role}} von {{name}} bleibt allein zurück und geht heim.",
    },
    refusal: {
      "not-for-builder": "Der Baumeister darf nur auf eine unfertige Straße oder in eine unfertige Stadt.",
      "not-for-pig": "Das Schwein darf nur auf eine Wiese.",
      "needs-own-follower": "Auf diesem Gebiet steht keine eigene Figur.",
    },
  },
);
