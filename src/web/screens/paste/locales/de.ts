export default {
  title: "Partie einfügen",
  label: "Ein Protokoll von Board Game Arena, eine Minster-Partie oder ein Spielstand aus JCloisterZone",
  name: "Eingefügter Text",
  open: "Partie öffnen",
  how: {
    title: "So holst du dein Protokoll von Board Game Arena",
    replay: "Öffne dort am Computer eine deiner beendeten Partien und starte ihre Wiederholung.",
    console: "Öffne die Konsole des Browsers: Drücke F12 und wähle „Konsole“.",
    command: "Tippe diese Zeile ein und drücke die Eingabetaste. Sie kopiert nur das Protokoll in die Zwischenablage.",
    paste: "Füge es hier ein. Oder speichere es als Textdatei, die du auf jedem Gerät importieren kannst.",
    limits:
      "Lesbar sind Protokolle des Grundspiels. Minster meldet sich dort nie an und ruft nichts ab, und das Protokoll bleibt in diesem Browser.",
  },
};
