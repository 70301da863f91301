export default {
  file: {
    ENOENT: "Diese Datei gibt es nicht.",
    EISDIR: "Das ist ein Ordner, keine Datei.",
    EACCES: "Du darfst die Datei nicht lesen.",
    other: "Die Datei lässt sich nicht lesen: {{cause}}",
  },
  bench_one:
    "{{count, number}} Partie, {{gamesPerSecond, number(maximumFractionDigits: 0)}} Partien pro Sekunde, im Mittel {{meanScore, number(maximumFractionDigits: 2)}} Punkte",
  bench_other:
    "{{count, number}} Partien, {{gamesPerSecond, number(maximumFractionDigits: 0)}} Partien pro Sekunde, im Mittel {{meanScore, number(maximumFractionDigits: 2)}} Punkte",
  replay: {
    base: "Grundspiel",
    move: "Zug {{move}}",
    trace_one: "{{name}}: {{text}} ({{count}} erlaubter Zug), {{scores}}",
    trace_other: "{{name}}: {{text}} ({{count}} erlaubte Züge), {{scores}}",
    final: "Schlusswertung",
    nothing: "Niemand hat gepunktet.",
    resigned: "aufgegeben",
    timeout: "Zeit überschritten",
    won_one: "{{names}} gewinnt.",
    won_other: "{{names}} teilen sich den Sieg.",
    unfinished_one: "Die Partie läuft noch: {{name}} ist am Zug, {{count}} Plättchen ist übrig.",
    unfinished_other: "Die Partie läuft noch: {{name}} ist am Zug, {{count}} Plättchen sind übrig.",
  },
  review: {
    empty: "Es wurde noch kein Zug gespielt, also gibt es nichts zu bewerten.",
    flawless: "Niemandem ist eine Ungenauigkeit, ein Fehler oder ein Patzer unterlaufen.",
    turn: "Zug {{move}}, {{name}}: {{mark}} {{symbol}}  {{cost}}",
    played: "Gespielt",
    better: "Besser",
    columns: { score: "Punkte", chance: "Chance", loss: "Verlust", luck: "Glück" },
    loss: "Verlust: die im Mittel pro Zug verschenkten Punkte.",
    luck: "Glück: um so viele Punkte waren die gezogenen Plättchen besser als der Durchschnitt.",
  },
  analyse: {
    heading: "Die besten {{shown}} von {{all}} Zügen, mit erwartetem Endabstand und Siegchance:",
    exact: "gelöst",
    "game-over": "Die Partie ist zu Ende, es gibt also keinen Zug zu analysieren.",
    "no-tile": 'Die Partie nennt kein Plättchen auf der Hand. Ergänze eines, etwa "tile": "V".',
  },
  match: {
    result:
      "Von {{games}} Partien hat A {{wins}} gewonnen, {{draws}} unentschieden gespielt und {{losses}} verloren (Seed {{seed}}).",
    share: "Anteil",
    margin: "Abstand",
    elo: "Elo",
    withoutLuck: "Ohne das Glück beim Ziehen:",
    number: {
      share: "{{number, number(style: percent; minimumFractionDigits: 1)}}",
      margin: "{{number, number(signDisplay: exceptZero; minimumFractionDigits: 1; maximumFractionDigits: 1)}}",
      elo: "{{number, number(signDisplay: exceptZero; maximumFractionDigits: 0)}}",
    },
    interval: "{{value}} (95-%-Intervall: {{low}} bis {{high}})",
    none: "keine Partie wurde zu Ende gespielt",
    times:
      "im Mittel {{meanTurnMs, number(maximumFractionDigits: 0)}} ms pro Zug, höchstens {{worstTurnMs, number(maximumFractionDigits: 0)}} ms",
    forfeits_one: "{{count}} Partie kampflos verloren",
    forfeits_other: "{{count}} Partien kampflos verloren",
    forfeit: "Partie {{game}}: {{side}} ({{name}}) verliert kampflos. {{reason}}",
    foul: {
      crashed: "Das Programm ist abgestürzt oder hat ohne Antwort geendet ({{detail}}).",
      hung: "Das Programm hängt: In {{detail}} ms kam keine Antwort. Mit --timeout darf es länger dauern.",
      "bad-answer": 'Die Antwort enthält kein "move": {{detail}}',
      "gave-error": "Es antwortete mit einem Fehler: {{detail}}",
      "illegal-move": "{{detail}}",
    },
    unknownSide: "„{{name}}“ ist weder ein Befehl noch eine der Spielstärken: {{levels}}.",
    noEnd: "Der Zug „end“ ist in einem Wettkampf nicht erlaubt.",
    cannotSave: "In {{folder}} lassen sich keine Partien speichern: {{cause}}",
    sprt: {
      high: "Sequenzieller Test bestanden: Der Vorsprung von A liegt näher an {{high}} Elo als an {{low}} (LLR {{llr, number(maximumFractionDigits: 2)}}).",
      low: "Sequenzieller Test nicht bestanden: Der Vorsprung von A liegt näher an {{low}} Elo als an {{high}} (LLR {{llr, number(maximumFractionDigits: 2)}}).",
      undecided:
        "Sequenzieller Test offen zwischen {{low}} und {{high}} Elo (LLR {{llr, number(maximumFractionDigits: 2)}}).",
    },
  },
};
