export default {
  title: "Regeln und Plättchen",
  lead: "Nach diesen Regeln spielt Minster: Carcassonne in der zweiten Edition, dazu zehn Erweiterungen, die du beliebig mischen kannst. Jedes Beispiel rechnet dasselbe Programm durch, das auch deine Partien wertet.",
  ruling: "Auslegung:",
  rulingMeans:
    "So ein Kasten kennzeichnet eine Entscheidung von uns, wo die gedruckten Regeln schweigen oder ihre Ausgaben sich widersprechen.",
  contents: "Inhalt",
  toContents: "Zurück zum Inhalt",
  tutorial: "Spielend lernen",
  base: "Das Grundspiel",
  glance: {
    title: "Punkte auf einen Blick",
    what: "Gebiet",
    finished: "Fertig",
    open: "Am Ende offen",
  },
  gallery: {
    title: "Alle Plättchen",
    tiles: "{{total}} Plättchen",
    variants: "{{total}} Plättchen der anderen Sätze sehen damit so aus",
  },
  withCathedrals: "Kathedralen mit {{name}}",
  lesson: "Dazu eine Lektion",
};
