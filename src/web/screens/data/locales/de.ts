export default {
  file: {
    title: "Alles in einer Datei",
    text: "Deine Partien, Punktezettel, Online-Plätze, Vorlagen und Einstellungen liegen in diesem Browser. Sichere sie als eine Datei, zum Aufheben oder für ein anderes Gerät. Das Wiederherstellen ergänzt, was hier ist; gibt es etwas doppelt, bleibt das Neuere.",
    private: "Behalte die Datei für dich: Wer sie hat, kann auf deinen Online-Plätzen spielen.",
    restore: "Aus Datei wiederherstellen",
  },
  toGames: "Zu deinen Partien",
  refused: "Aus {{file}} wurde nichts wiederhergestellt.",
  fault: {
    "too-large": "Die Datei ist größer als {{megabytes}} MB.",
    empty: "Die Datei ist leer.",
    "cut-off": "Die Datei bricht vor ihrem Ende ab.",
    "not-a-backup":
      "Die Datei stammt nicht von „Alles sichern“. Eine einzelne Partie importierst du auf der Startseite.",
    "bad-version": "„version“ muss in der Datei eine ganze Zahl ohne Anführungszeichen sein, etwa 1.",
    newer: "Die Datei stammt von einer neueren Version von Minster.",
    damaged: "Die Datei ist beschädigt.",
    unopened: "Der Browser konnte die Datei nicht lesen.",
  },
  fate: {
    added_one: "Ein Eintrag kam hinzu.",
    added_other: "{{count}} Einträge kamen hinzu.",
    updated_one: "Ein Eintrag wurde aktualisiert.",
    updated_other: "{{count}} Einträge wurden aktualisiert.",
    kept_one: "Ein Eintrag war schon da.",
    kept_other: "{{count}} Einträge waren schon da.",
    unreadable_one: "Ein Eintrag der Datei ist unlesbar und wurde ausgelassen.",
    unreadable_other: "{{count}} Einträge der Datei sind unlesbar und wurden ausgelassen.",
    none: "Die Datei enthält nichts.",
  },
  keeping: {
    title: "Behält dieser Browser alles?",
    kept: "Ja. Er hat zugesagt, Minsters Daten zu behalten, bis du sie selbst löschst.",
    unpromised:
      "Zugesagt hat er es nicht. Browser löschen die Daten einer Seite, wenn der Platz knapp wird, und Safari nach sieben Tagen ohne Besuch.",
    declined:
      "Er hat abgelehnt. Oft hilft es, Minster als App zu installieren; sichere bis dahin ab und zu eine Datei.",
    ask: "Darum bitten",
  },
};
