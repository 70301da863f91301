export default {
  otherScore: "Der Punktestand weicht ab: Im Protokoll von {{site}} steht {{theirs}}, Minster zählt {{ours}}.",
  problem: {
    "too-large": "Die Datei ist zu groß: Eine Partie darf höchstens 1 MB haben.",
    "too-deep": "Die Datei ist zu tief verschachtelt: Eine Partie darf höchstens 32 Ebenen haben.",
    empty: "Die Datei ist leer.",
    "not-utf8": "Die Datei ist kein UTF-8-Text. Wenn sie eine Partie ist, speichere sie noch einmal als UTF-8.",
    "cut-off": "Die Datei ist abgeschnitten: Sie endet mitten im JSON.",
    "not-json": "Die Datei ist beschädigt oder keine Partie: Ab Zeile {{line}}, Spalte {{column}} ist sie kein JSON.",
    "several-records": "Die Datei enthält mehrere Partien. Gib jeder eine eigene Datei.",
    "not-a-record": 'Die Datei ist keine Partie: Sie müsste ein Objekt mit "format": "minster-game" sein.',
    "wrong-shape": "Die Partie ist falsch aufgebaut: „{{field}}“ müsste {{expected}} sein.",
    "newer-version":
      "Die Partie hat Version {{name}} und ist damit zu neu für dieses Minster. Aktualisiere Minster, um sie zu öffnen.",
    "unknown-version": "Die Partie hat die unbekannte Version {{name}}. Minster liest Version 1, als Zahl geschrieben.",
    "unknown-expansion": "Die Erweiterung „{{name}}“ ist unbekannt. Minster spielt {{known}}.",
    "unknown-rule": "Die Regel „{{name}}“ ist unbekannt. Es gibt {{known}}.",
    "impossible-tile": "Das Plättchen auf der Hand, „{{name}}“, kann in diesem Spiel jetzt nicht gezogen werden.",
    "jcz-unsupported": "Diese Partie aus JCloisterZone verwendet etwas, das Minster nicht hat: {{name}}.",
    "jcz-extra-tile":
      "Diese Flusspartie aus JCloisterZone legt ein viertes Plättchen D (BA/RCr), und mit Minsters Fluss gibt es nur drei. JCloisterZone mischt das übliche Startplättchen unter, nach unseren Regeln bleibt es in der Schachtel.",
    "bga-expansion":
      "Diese Partie von Board Game Arena hat Plättchen oder Figuren, die über das Grundspiel hinausgehen. Minster liest von dort nur Protokolle des Grundspiels.",
    "bga-no-game": "Dieses Protokoll von Board Game Arena enthält keine Partie Carcassonne.",
    "bga-out-of-turn":
      "Zug {{move}} ({{text}}) kommt außer der Reihe. Das Protokoll von Board Game Arena hat eine Lücke, oder jemand wurde übersprungen.",
    "unreadable-move":
      "Zug {{move}} („{{text}}“) ist nicht lesbar. Züge sehen so aus: „place V 1,0 90“, „meeple 1,0 road:W“ oder „pass“.",
    "illegal-move": "Zug {{move}} ({{text}}) ist nicht erlaubt. {{reason}}",
    "not-in-hand": "Zug {{move}} ({{text}}) ist nicht erlaubt. Das ist nicht das Plättchen auf der Hand.",
    "hand-fits": "Zug {{move}} ({{text}}) ist nicht erlaubt. Abgeworfen wird nur, wenn kein Plättchen der Hand passt.",
    "past-turn":
      "Zug {{move}} ({{text}}) kommt nach dem Nachziehen oder einem Spielerwechsel und muss deshalb einzeln gesendet werden.",
  },
  expected: {
    text: "Text in Anführungszeichen",
    list: "eine Liste",
    object: "ein Objekt",
    boolean: "true oder false",
    "whole-number": "eine ganze Zahl ab 0",
    players: "eine Liste von zwei bis sechs Namen",
    seats: "eine Liste mit einem Platz je Spieler",
    "player-index": "die Nummer eines Spielers, ab 0 gezählt,",
    "move-count": "höchstens die Zahl der Züge",
    "forfeit-reason": '"resigned" oder "timeout"',
    "legal-moves": "eine Liste jetzt erlaubter Züge",
    hand: '"ahead" oder die Zahl 3',
    "tile-count": "eine ganze Zahl ab 1",
    ties: '"shared" oder "starter-loses"',
    tile: "die Kennung eines Plättchens",
    bga: "wie von Board Game Arena protokolliert",
    jcz: "wie von JCloisterZone gespeichert",
  },
};
