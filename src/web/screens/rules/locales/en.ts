export default {
  title: "Rules and tiles",
  lead: "These are the rules that Minster plays by: Carcassonne’s second edition, and ten sets that you can add in any mix. Every example is played out by the same engine that scores your games.",
  ruling: "Ruling:",
  rulingMeans:
    "A note like this marks a decision of ours, where the printed rules say nothing or their editions disagree.",
  contents: "Contents",
  toContents: "Back to the contents",
  tutorial: "Learn by playing",
  base: "The base game",
  glance: {
    title: "Points at a glance",
    what: "Feature",
    finished: "Finished",
    open: "Open at the end",
  },
  gallery: {
    title: "All the tiles",
    tiles: "{{total}} tiles",
    variants: "with it, {{total}} tiles of the other sets look like this",
  },
  withCathedrals: "Cathedrals with {{name}}",
  lesson: "Try it in a lesson",
};
