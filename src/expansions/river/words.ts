import { wordsOf } from "../words-part.ts";

export default wordsOf(
  {
    expansion: {
      river: {
        name: "The River",
        summary: "The game begins with twelve river tiles, from the source to the lake.",
      },
    },
    edge: {
      river: "the river",
    },
    item: {
      river: "river",
    },
    tile: {
      river: "river to the {{sides}}",
      riverThrough: "river from {{from}} to {{to}}",
    },
    rule: {
      riverBends: {
        name: "River bends",
        alternate: "Must alternate",
        "no-u-turn": "Only no U-turn",
        hint: "With only no U-turn, the river may bend the same way again after a straight tile.",
      },
      riverStartTile: {
        name: "The usual start tile",
        boxed: "Stays in the box",
        shuffled: "Is shuffled in",
        hint: "With the river, the source takes its place on the table.",
      },
    },
  },
  {
    expansion: {
      river: {
        name: "Der Fluss",
        summary: "Das Spiel beginnt mit zwölf Flussplättchen, von der Quelle bis zum See.",
      },
    },
    edge: {
      river: "Wasser",
    },
    item: {
      river: "Fluss",
    },
    tile: {
      river: "Fluss nach {{sides}}",
      riverThrough: "Fluss von {{from}} nach {{to}}",
    },
    rule: {
      riverBends: {
        name: "Flusskurven",
        alternate: "Immer abwechselnd",
        "no-u-turn": "Nur keine Kehre",
        hint: "Ist nur die Kehre verboten, darf der Fluss nach einem geraden Plättchen wieder gleich abbiegen.",
      },
      riverStartTile: {
        name: "Das übliche Startplättchen",
        boxed: "Bleibt in der Schachtel",
        shuffled: "Wird untergemischt",
        hint: "Mit dem Fluss liegt an seiner Stelle die Quelle auf dem Tisch.",
      },
    },
    refusal: {
      "river-first": "Die Flussplättchen kommen vor allen anderen.",
      "lake-last": "Der See ist das letzte Flussplättchen.",
      "river-not-joined": "Ein Flussplättchen muss an das offene Ende des Flusses anschließen.",
      "river-same-bend": "Der Fluss darf nicht zweimal nacheinander in dieselbe Richtung abbiegen.",
    },
  },
);
