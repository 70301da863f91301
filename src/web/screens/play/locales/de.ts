export default {
  export: "Exportieren",
  review: "Analysieren",
  rules: "Regeln",
  again: "Noch einmal",
  newGame: "Neue Partie",
  undone: "Der letzte Zug ist rückgängig gemacht.",
  redone: "Der Zug ist wiederhergestellt.",
  paused: "In dieser importierten Partie ist der Computer am Zug. Er wartet auf dein Zeichen.",
  playOn: "Weiterspielen",
  finish: {
    title: "Jetzt beenden und werten",
    later: "Beenden und werten (nach diesem Zug)",
    text: "Die Partie endet hier; unfertige Gebiete und Wiesen werden gewertet. Das lässt sich rückgängig machen.",
    confirm: "Beenden",
  },
  computerFailed: "Der Computergegner ließ sich nicht laden. Prüfe deine Verbindung.",
  retry: "Erneut versuchen",
  damaged: "Diese gespeicherte Partie ist beschädigt",
  missing: {
    title: "Diese Partie ist nicht hier",
    text: "Partien bleiben in dem Browser, in dem sie gespielt wurden. Exportiere sie dort und importiere sie hier, um sie mitzunehmen.",
  },
};
