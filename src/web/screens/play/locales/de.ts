export default {
  export: "Exportieren",
  review: "Analysieren",
  rules: "Regeln",
  again: "Noch einmal",
  newGame: "Neue Partie",
  undone: "Der letzte Zug ist rückgängig gemacht.",
  computerFailed: "Der Computergegner ließ sich nicht laden. Prüfe deine Verbindung.",
  retry: "Erneut versuchen",
  damaged: "Diese gespeicherte Partie ist beschädigt",
  missing: {
    title: "Diese Partie ist nicht hier",
    text: "Partien bleiben in dem Browser, in dem sie gespielt wurden. Exportiere sie dort und importiere sie hier, um sie mitzunehmen.",
  },
};
