export default {
  puzzles: { name: "Aufgaben", line: "Finde den besten Zug." },
  analysis: { name: "Analysebrett", line: "Probiere jeden Zug aus, mit dem Urteil des Computers." },
  progress: { name: "Dein Fortschritt", line: "Wo du Punkte verlierst, über viele Partien." },
  tutorial: { name: "Lektionen", line: "Das Spiel und jede Erweiterung, zum Mitspielen." },
  rules: { name: "Regeln und Plättchen", line: "Jede Regel, mit Beispielen." },
};
