export default {
  title: "Spielen lernen",
  contents: "Lektionen",
  rules: "Alle Regeln",
  learned: "erledigt",
  position: "Lektion {{number}} von {{lessons}}",
  chapter: { basics: "Die Grundlagen", cathedrals: "Die Kathedralen" },
  nudge:
    "Im echten Spiel darfst du immer passen. Hier brauchst du den Meeple: Wähle den markierten Platz und bestätige.",
  again: "Diese Lektion wiederholen",
  next: "Weiter: {{title}}",
  play: "Gegen die leichteste Stufe spielen",
  finished: {
    basics: "Das war schon das ganze Grundspiel. Gut gespielt!",
    cathedrals: "Jetzt kennst du auch die Kathedralen. Bereit für eine echte Partie?",
  },
  lessons: {
    tile: {
      title: "Dein erstes Plättchen",
      task1:
        "Willkommen! Du spielst Rot. In jedem Zug legst du ein Plättchen passend an. Wähle ein markiertes Feld, dreh das Plättchen nach Wunsch und leg es an.",
      done: "Genau so: Straße an Straße, Stadt an Stadt, Wiese an Wiese. Plättchen für Plättchen baut ihr zusammen eine Landschaft.",
    },
    road: {
      title: "Straßen",
      task1:
        "Punkte bringen dir deine Meeples. Leg die Kreuzung an, setz einen Meeple auf ihre linke Straße und bestätige. Er ist jetzt Wegelagerer.",
      task2: "Blau hat deine Straße verlängert. Fertig ist sie, wenn beide Enden geschlossen sind. Schließ sie ab.",
      done: "Fertig! 4 Plättchen × 1 = 4 Punkte. Dein Meeple kommt zurück und ist wieder frei. Das zählt, denn du hast nur sieben.",
    },
    city: {
      title: "Städte",
      task1: "Städte bringen mehr. Leg das Plättchen an die Stadt und setz einen Meeple hinein. Er ist jetzt Ritter.",
      task2: "Eine Stadt ist fertig, wenn ihre Mauer keine Lücke hat. Eine Lücke ist noch da. Schließ sie!",
      done: "4 Plättchen × 2 und 1 Wappen × 2 ergeben 10 Punkte. Ist eine Stadt bei Spielende noch offen, bringt sie nur die Hälfte.",
    },
    monastery: {
      title: "Klöster",
      task1: "Leg das Kloster in die Lücke und setz einen Meeple hinein. Er ist jetzt Mönch.",
      task2: "Ein Kloster ist fertig, wenn ringsum Plättchen liegen, auch an den Ecken. Füll das letzte Feld.",
      done: "Je ein Punkt für das Kloster und seine 8 Nachbarn: 9 Punkte. Bleibt es unfertig, zählen am Ende die Plättchen, die da sind.",
    },
    sharing: {
      title: "Teilen",
      task1:
        "Ein Meeple darf nur in ein freies Gebiet. Dieses Plättchen beginnt eine neue Stadt. Leg es an, mit Ritter.",
      task2:
        "Blau hat die Stadt nebenan besetzt, dort darfst du nicht hin. Aber Städte können zusammenwachsen. Verbinde sie!",
      done: "Wer dort die meisten Meeples hat, punktet. Es steht gleich, also bekommt ihr beide alle 8 Punkte. Das gilt auch für Straßen und Wiesen.",
    },
    farmer: {
      title: "Bauern",
      task1:
        "Leg die Straße an und einen Meeple auf die Wiese darüber. Er ist jetzt Bauer und bleibt bis zum Spielende dort.",
      task2:
        "Ein Bauer punktet für jede fertige Stadt an seiner Wiese. Bau eine zweite fertig. Dann beenden wir diese Partie.",
      done: "Schlusswertung: 2 fertige Städte × 3 = 6 Punkte. Eine echte Partie endet mit dem letzten Plättchen. Wer die meisten Punkte hat, gewinnt.",
    },
    cathedralRoad: {
      title: "Die Straße zur Kathedrale",
      task1:
        "Sechs deutsche Kathedralen kommen ins Spiel. Das ist die Münchner Frauenkirche. Leg sie an und setz einen Wegelagerer auf ihre linke Straße.",
      task2: "Eine fertige Straße, die an einer Kathedrale endet, zählt doppelt. Schließ ihr anderes Ende.",
      done: "5 Plättchen × 2 = 10 Punkte. Das Plättchen der Kathedrale zählt dabei mit.",
    },
    loop: {
      title: "Die Schleife",
      task1: "Hier kommt die Dresdner Kathedrale. Leg sie an und setz einen Wegelagerer auf ihre rechte Straße.",
      task2: "Eine Straße darf zu ihrer Kathedrale zurückführen. Schließ die Schleife.",
      done: "Nur vier Plättchen, aber das der Kathedrale zählt zweimal, einmal für jedes Ende der Straße: 5 × 2 = 10 Punkte.",
    },
    archbishop: {
      title: "Der Erzbischof",
      task1:
        "Ein Meeple darf auch in die Kathedrale selbst, als ihr Erzbischof. Leg das Plättchen an und probier es aus.",
      task2: "Der Erzbischof wertet jede Straße seiner Kathedrale, sogar die von Blau. Schließ zuerst die Schleife.",
      task3: "Noch keine Punkte: Er wartet, bis alle seine Straßen fertig sind. Schließ jetzt die Straße von Blau.",
      done: "Dein Erzbischof bekommt einen Punkt für jedes Plättchen jeder Straße: 5 + 3 = 8. Blau wertet die Straße trotzdem: 3 × 2 = 6.",
    },
    unfinished: {
      title: "Am Spielende",
      task1:
        "Und wenn die Straßen nie fertig werden? Leg das Ulmer Münster an, mit Erzbischof. Nach dem Zug von Blau ist Schluss.",
      done: "Dein Erzbischof zählt trotzdem seine Straßen: 3 + 1 + 1 + 1 = 6. Die offene Straße von Blau zählt nicht doppelt: 1 je Plättchen ergibt 3.",
    },
  },
};
