export default {
  link: {
    copy: "Link kopieren",
    copied: "Der Link ist kopiert.",
    qrCode: "Der Link als QR-Code",
    loopback:
      "Bisher funktioniert dieser Link nur auf diesem Computer. Um andere in deinem Netzwerk hereinzulassen, starte den Server neu mit:",
    fromClone: "oder im Ordner des Projekts:",
  },
  error: {
    unreachable:
      "Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal; nichts geht verloren.",
    "not-found": "Der Server kennt diese Partie nicht. Prüfe, ob der Link vollständig ist.",
    "unknown-token": "Zu diesem Link gehört kein Platz in dieser Partie. Prüfe, ob er vollständig ist.",
    full: "Dieser Platz wurde gerade besetzt.",
    started: "Die Partie hat inzwischen begonnen.",
    "called-off": "Die Partie wurde abgesagt.",
    "not-welcome": "Dieser Tisch ist für dich gesperrt.",
    "fixed-seats": "Die Plätze dieser Partie stehen fest.",
    malformed: "Der Server hat das nicht angenommen. Falls du einen Namen angegeben hast, versuch einen anderen.",
    stale: "Die Partie ist inzwischen weitergegangen.",
    "game-over": "Die Partie ist schon zu Ende.",
    forfeited: "Du hast diese Partie verlassen.",
    "rate-limited": "Der Server hat zu viele Anfragen von deiner Adresse bekommen. Versuch es später noch einmal.",
    "too-many-sockets": "Der Server ist gerade voll. Diese Seite versucht es weiter.",
    "storage-unavailable":
      "Der Server kann gerade nichts speichern. Die Partie ist sicher; versuch es gleich noch einmal.",
    other: "Der Server hat das abgelehnt ({{code}}).",
  },
};
