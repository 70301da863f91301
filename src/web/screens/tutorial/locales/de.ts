export default {
  title: "Spielen lernen",
  contents: "Lektionen",
  rules: "Alle Regeln",
  learned: "erledigt",
  position: "Lektion {{number}} von {{lessons}}",
  chapter: {
    basics: "Die Grundlagen",
    cathedrals: "Die Kathedralen",
  },
  nudge:
    "Im echten Spiel darfst du immer passen. Hier brauchst du die Figur: Wähle den markierten Platz und bestätige.",
  again: "Diese Lektion wiederholen",
  next: "Weiter: {{title}}",
  play: "Gegen die leichteste Stufe spielen",
  finished: {
    basics: "Das war schon das ganze Grundspiel. Gut gespielt!",
    cathedrals: "Jetzt kennst du auch die Kathedralen. Bereit für eine echte Partie?",
    expansion: "Das ist das Wichtigste an {{name}}. Bereit für eine Partie damit?",
  },
};
