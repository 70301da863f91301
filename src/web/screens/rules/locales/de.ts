export default {
  title: "Regeln und Plättchen",
  lead: "Nach diesen Regeln spielt Minster: Carcassonne in der zweiten Edition, dazu fünf Erweiterungen, die du beliebig mischen kannst. Jedes Beispiel rechnet dasselbe Programm durch, das auch deine Partien wertet.",
  ruling: "Auslegung:",
  rulingMeans:
    "So ein Kasten kennzeichnet eine Entscheidung von uns, wo die gedruckten Regeln schweigen oder ihre Ausgaben sich widersprechen.",
  contents: "Inhalt",
  toContents: "Zurück zum Inhalt",
  tutorial: "Spielend lernen",
  base: "Das Grundspiel",
  topics: {
    turn: {
      title: "So läuft eine Partie",
      text: "Zwei bis sechs Spieler bauen zusammen eine Landschaft und wetteifern um ihre Gebiete: Straßen, Städte, Klöster und Wiesen. Jeder hat sieben Meeples. Zu Beginn liegt das Startplättchen offen, alle anderen sind gemischt.\nIn deinem Zug tust du der Reihe nach drei Dinge. Zuerst ziehst du ein Plättchen und legst es an. Dann darfst du einen Meeple daraufsetzen. Zuletzt wird alles gewertet, was jetzt fertig ist, egal, wem es gehört.",
    },
    placing: {
      title: "Das Plättchen anlegen",
      text: "Das neue Plättchen muss Seite an Seite mit einem anderen liegen; eine Ecke genügt nicht. Zu jedem Nachbarn hin muss das Bild weitergehen: Straße an Straße, Stadt an Stadt, Wiese an Wiese. Du darfst ein leeres Feld einschließen, auch wenn nie mehr etwas hineinpasst.\nGibt es gar keinen erlaubten Platz, zeigst du das Plättchen, nimmst es aus dem Spiel und ziehst ein neues.",
    },
    meeple: {
      title: "Einen Meeple setzen",
      text: "Du darfst einen deiner freien Meeples auf das eben gelegte Plättchen setzen: als Wegelagerer auf eine Straße, als Ritter in eine Stadt, als Mönch in ein Kloster oder als Bauer auf eine Wiese. Du musst es nie.\nDas Gebiet muss frei sein. Verfolge es über alle seine Plättchen: Steht irgendwo ein Meeple darauf, auch dein eigener, ist es besetzt. Du darfst auch ein Gebiet besetzen, das gerade durch dieses Plättchen fertig wird, und wertest es sofort.\nEin Meeple bleibt stehen, bis sein Gebiet gewertet wird. Dann bekommst du ihn zurück.",
    },
    road: {
      title: "Straßen",
      text: "Eine Straße ist fertig, sobald sie auf beiden Seiten endet, etwa an einer Kreuzung, einer Stadt oder einem Kloster, oder wenn sie einen Ring bildet. Sie bringt 1 Punkt für jedes ihrer Plättchen. Führt eine Straße oder Stadt zweimal über dasselbe Plättchen, zählt es trotzdem nur einmal.",
    },
    city: {
      title: "Städte",
      text: "Eine Stadt ist fertig, sobald ihre Mauer ringsum geschlossen ist und innen kein Loch bleibt. Sie bringt 2 Punkte für jedes Plättchen und 2 weitere für jedes Wappen.",
    },
    monastery: {
      title: "Klöster",
      text: "Ein Kloster ist fertig, sobald acht Plättchen es umgeben, die diagonalen mitgezählt. Es bringt 9 Punkte.",
    },
    majority: {
      title: "Wer die Punkte bekommt",
      text: "Zwei getrennt besetzte Gebiete können durch ein späteres Plättchen zusammenwachsen, sodass mehrere Meeples darin stehen. Dann punktet nur, wer dort die meisten hat. Bei Gleichstand bekommt jeder der Führenden die volle Punktzahl. Alle Meeples kehren heim, auch die der Unterlegenen.",
    },
    field: {
      title: "Wiesen",
      text: "Eine Wiese ist eine Grünfläche, begrenzt von Straßen, Mauern und dem Rand der Landschaft. Sie wird nie fertig, also bleibt ein Bauer dort bis zum Schluss liegen. Am Ende bringt sie 3 Punkte für jede fertige Stadt, an die sie grenzt, und zwar dem, der die meisten Bauern darauf hat. Eine Stadt kann an mehrere Wiesen grenzen und zählt für jede.\nFür ein einfacheres Spiel schaltest du die Bauern beim Einrichten aus.",
    },
    ending: {
      title: "Das Spielende",
      text: "Gibt es nichts mehr zu ziehen, werden die Meeples gewertet, die noch draußen sind. Eine offene Straße bringt 1 je Plättchen. Eine offene Stadt bringt 1 je Plättchen und 1 je Wappen. Ein offenes Kloster bringt 1 für sich selbst und 1 für jedes Plättchen ringsum. Dazu kommen die Wiesen.\nWer die meisten Punkte hat, gewinnt. Bei Gleichstand wird der Sieg geteilt.",
    },
    cathedrals: {
      title: "Sechs Kathedralen",
      text: "Sechs Plättchen werden eingemischt, je eines für Aachen, Dresden, Hamburg, Köln, München und Ulm. Die Kirche steht im Grünen, und drei oder vier Straßen enden an ihr. Du legst das Plättchen an wie jedes andere. Dein Meeple darf auf eine seiner Straßen, auf eine seiner Wiesen oder in die Kathedrale selbst.",
    },
    cathedralRoad: {
      title: "Straßen zu einer Kathedrale",
      text: "Wird eine Straße fertig, die an einer Kathedrale endet, bringt sie 2 Punkte je Plättchen statt 1. Ist sie bei Spielende noch offen, bringt sie wie üblich 1.\nEine Straße kann an derselben Kathedrale beginnen und enden. So eine Schleife ist eine einzige Straße und wird nur einmal gewertet, aber das Plättchen der Kathedrale zählt für beide Enden.",
    },
    archbishop: {
      title: "Der Erzbischof",
      text: "Ein Meeple in der Kathedrale ist ihr Erzbischof. Er wird gewertet, wenn die letzte ihrer Straßen fertig ist: Zähl die Längen all dieser Straßen zusammen und nimm 1 Punkt je Plättchen. Das Plättchen der Kathedrale zählt für jedes Straßenende darauf einmal. Dann kehrt er heim.\nAuf den Straßen braucht er keinen Meeple. Sie zählen für ihn auch dann, wenn sie einem Gegner gehören oder längst gewertet sind.\nIst bei Spielende noch eine Straße offen, bekommt er trotzdem 1 Punkt je Plättchen, für jede Straße so weit, wie sie reicht.",
    },
    cathedralInn: {
      title: "Kathedralen mit Wirtshäusern",
      text: "Ein Wirtshaus an der Straße einer Kathedrale bringt 1 mehr je Plättchen, wenn die Straße fertig ist: Der Wegelagerer bekommt 3 je Plättchen, der Erzbischof für diese Straße 2. Ist sie am Ende noch offen, verdirbt das Wirtshaus sie für beide, und keiner bekommt etwas für sie.",
    },
    cathedralOthers: {
      title: "Kathedralen mit den anderen Erweiterungen",
      text: "Ein Erzbischof ist nicht sicherer als andere Meeples: Betritt der Drache sein Plättchen, wird er gefressen. Die gedruckten Regeln behandeln nur Wirtshäuser und den Drachen, also entscheiden wir den Rest.",
    },
    inn: {
      title: "Wirtshäuser",
      text: "Diese Erweiterung bringt achtzehn Plättchen. Einige zeigen ein Wirtshaus am See, neben einer Straße. Diese Straße bringt 2 Punkte je Plättchen, wenn sie fertig wird, und gar nichts, wenn sie am Ende offen ist. Ein zweites Wirtshaus an derselben Straße ändert nichts.",
    },
    cityCathedral: {
      title: "Stadtkathedralen",
      text: "Zwei Plättchen zeigen eine Kathedrale mitten in einer Stadt. Sie gehören nicht zu den deutschen Kathedralen und haben keinen Erzbischof. Ihre Stadt bringt 3 Punkte je Plättchen und 3 je Wappen, wenn sie fertig wird, und gar nichts, wenn sie am Ende offen ist. Beide in einer Stadt bringen nicht mehr als eine.",
    },
    large: {
      title: "Der große Meeple",
      text: "Jeder bekommt zusätzlich einen großen Meeple und setzt ihn wie jeden anderen. Wenn ihr zählt, wer die meisten Meeples in einem Gebiet hat, gilt er als zwei. An den Punkten des Gebiets ändert er nichts.",
    },
    volcano: {
      title: "Vulkane",
      text: "Diese Erweiterung bringt dreißig Plättchen und zwei Figuren, die niemandem gehören: den Drachen und die Fee.\nWird ein Vulkan gelegt, kommt der Drache sofort dorthin. Auf das Plättchen des Drachen darf nie ein Meeple gesetzt werden, also setzt du in diesem Zug keinen. Die Fee ziehen oder deinen Abt zurückholen darfst du trotzdem.",
    },
    dragon: {
      title: "Der Drache",
      text: "Ein Plättchen mit dem Drachenzeichen lässt ihn fliegen. Vor dem ersten Vulkan wird kein solches Plättchen gezogen.\nLeg das Plättchen an und setz deinen Meeple wie sonst. Dann macht der Drache sechs Schritte: Du wählst den ersten, der nächste Spieler den zweiten und so weiter reihum. Jeder Schritt führt auf ein Nachbarplättchen, nie diagonal, nie zur Fee und nie dorthin, wo er auf diesem Flug schon war, den Start eingeschlossen. Nur wenn kein Schritt möglich ist, hört er früher auf.\nAlle Meeples auf den Plättchen, die er betritt, gehen ohne Punkte an ihre Besitzer zurück. Gewertet wird nach dem Flug, außer ihr habt beim Einrichten die andere Reihenfolge gewählt.",
    },
    fairy: {
      title: "Die Fee",
      text: "Statt einen Meeple zu setzen, darfst du die Fee zu einem deiner Meeples holen, bei dem sie nicht schon steht. Ihr Plättchen kann der Drache nicht betreten.\nImmer wenn dein Zug beginnt und sie bei deinem Meeple steht, bekommst du 1 Punkt; nach einem Abwurf neu zu ziehen ist kein neuer Beginn. Wird das Gebiet dieses Meeples gewertet, bekommst du 3 dazu. Das gilt auch ohne Mehrheit, auch wenn das Gebiet nichts wert ist, und auch in der Schlusswertung, selbst für Bauern.\nIst der Meeple fort, bleibt sie auf dem Plättchen. Sie bringt dann niemandem Punkte, hält aber weiter den Drachen fern.",
    },
    princess: {
      title: "Das Burgfräulein",
      text: "Zeigt dein Plättchen das Burgfräulein in einer Stadt, darfst du, statt einen Meeple zu setzen, einen Meeple irgendwo in dieser Stadt wählen und ohne Punkte zu seinem Besitzer zurückschicken. Das geht auch, wenn dein Plättchen die Stadt fertigstellt, und auch bei einem Meeple mit der Fee.",
    },
    portal: {
      title: "Zaubergänge",
      text: "Zeigt dein Plättchen einen Zaubergang, darf die Figur, die du in diesem Zug setzt, auf jedes Plättchen der Landschaft, außer auf das des Drachen. Das Gebiet dort darf weder besetzt noch fertig sein. Oder du nimmst wie immer das neue Plättchen selbst.",
    },
    river: {
      title: "Den Fluss legen",
      text: "Zwölf Flussplättchen eröffnen die Partie. Die Quelle ersetzt das Startplättchen, das aus dem Spiel bleibt. Zehn weitere folgen in zufälliger Reihenfolge, dann der See, und erst danach die gewöhnlichen Plättchen. Jedes muss den Fluss an seinem Ende fortsetzen.\nMeeples setzt du auf diese Plättchen wie sonst, aber nie ins Wasser. Der Fluss trennt Wiesen voneinander.",
    },
    abbot: {
      title: "Der Abt und die Gärten",
      text: "Jeder bekommt einen Abt, und einige Plättchen haben nun einen Garten. Du darfst deinen Abt statt eines Meeples setzen, aber nur in ein Kloster oder einen Garten. Gärten sind allein für Äbte. Ein Garten wird genau wie ein Kloster fertig und gewertet.",
    },
    recall: {
      title: "Den Abt zurückholen",
      text: "Statt einen Meeple zu setzen, darfst du deinen Abt zurückholen, bevor sein Kloster oder Garten fertig ist. Er punktet sofort: 1 für sein Plättchen und 1 für jedes Plättchen ringsum. Die Fee gibt dafür keinen Bonus.",
    },
  },
  rulings: {
    twoCathedrals:
      "Eine Kathedrale an jedem Ende verdoppelt eine Straße nicht noch einmal. Sie bringt 2 je Plättchen, und beide Erzbischöfe zählen sie.",
    sharedTile:
      "Führen zwei Straßen einer Kathedrale über dasselbe gewöhnliche Plättchen, zählt der Erzbischof es in jeder der beiden.",
    finishedInn:
      "Ist die Straße mit dem Wirtshaus fertig, sind dem Erzbischof ihre 2 je Plättchen sicher, auch wenn eine andere seiner Straßen am Ende offen ist.",
    whoMayServe: "Dein großer Meeple darf Erzbischof werden, dein Abt nicht.",
    portal:
      "Durch einen Zaubergang darfst du eine Kathedrale besetzen, wenn sie keinen Erzbischof hat und nicht fertig ist.",
    fairy: "Die Fee darf bei einem Erzbischof stehen wie bei jedem anderen Meeple.",
    bends:
      "Flussabwärts gesehen müssen die Kurven des Flusses zwischen links und rechts abwechseln. Gerade Stücke dazwischen ändern daran nichts.",
  },
  examples: {
    placing: "Dieses Plättchen darf auf jedes der markierten Felder, wenn es richtig gedreht ist.",
    road: "Die Straße von Rot führt von einem Kloster zu einer Kreuzung.",
    city: "Die Stadt von Rot ist geschlossen und hat ein Wappen.",
    monastery: "Das letzte Feld rund um den Mönch von Rot ist gefüllt.",
    tie: "Rot und Blau haben je eine Stadt begonnen. Das letzte Plättchen hat beide verbunden und fertiggestellt.",
    field: "Der Bauer von Rot liegt auf der Wiese nördlich der Straße, die an beide Städte reicht.",
    ending: "Bei Spielende sind eine Stadt, eine Straße und ein Kloster noch offen.",
    cathedralRoad: "Die Straße von Rot führt von einem Kloster zur Frauenkirche.",
    loop: "Die Straße von Rot verlässt die Dresdner Kathedrale nach Osten und kehrt von Süden zurück.",
    twoCathedrals: "Die Straße von Rot führt von Hamburg nach Köln.",
    archbishop:
      "Der Erzbischof von Rot hat zwei Straßen: eine Schleife und eine, die Blau gehört. Beide sind jetzt fertig.",
    openCathedral: "Die Partie endet, bevor eine der vier Straßen des Ulmer Münsters fertig ist.",
    sharedTile:
      "Zwei der Straßen enden an derselben Kreuzung, die also zweimal zählt. Die dritte ist bei Spielende offen.",
    cathedralInn: "Rot stellt den Erzbischof, und Blau gehört die Straße mit dem Wirtshaus.",
    inn: "Die Straße von Rot führt an einem Wirtshaus vorbei und ist fertig.",
    cityCathedral: "Rot hat eine Stadt rund um eine Kathedrale fertiggestellt.",
    large: "Der große Ritter von Rot überwiegt den gewöhnlichen von Blau, also geht Blau leer aus.",
    dragon:
      "Der Drache hat seinen Vulkan verlassen und ist zwei Schritte nach Westen gezogen, wo der Wegelagerer von Rot stand.",
    fairy: "Rot beginnt einen Zug mit der Fee beim Wegelagerer und stellt dann dessen Straße fertig.",
    princess: "Blau legt das Burgfräulein an die Stadt von Rot und wählt den Ritter von Rot.",
    portal: "Blau legt rechts den Zaubergang an und setzt durch ihn einen Ritter in die freie Stadt.",
    river: "Dieser Fluss biegt nach rechts, dann nach links. Seine nächste Kurve muss nach rechts gehen.",
    recall: "Rot holt den Abt aus einem Garten mit drei Nachbarn zurück.",
  },
  glance: {
    title: "Punkte auf einen Blick",
    what: "Gebiet",
    finished: "Fertig",
    open: "Am Ende offen",
    rows: {
      road: { what: "Straße", finished: "1 je Plättchen", open: "1 je Plättchen" },
      cathedralRoad: { what: "Straße zu einer Kathedrale", finished: "2 je Plättchen", open: "1 je Plättchen" },
      inn: { what: "Straße mit Wirtshaus", finished: "2 je Plättchen", open: "0" },
      both: { what: "Straße mit beidem", finished: "3 je Plättchen", open: "0" },
      archbishop: { what: "Erzbischof, je Straße", finished: "1 je Plättchen", open: "1 je Plättchen" },
      archbishopInn: { what: "Erzbischof, je Straße mit Wirtshaus", finished: "2 je Plättchen", open: "0" },
      city: { what: "Stadt", finished: "2 je Plättchen oder Wappen", open: "1 je Plättchen oder Wappen" },
      cityCathedral: { what: "Stadt mit Kathedrale", finished: "3 je Plättchen oder Wappen", open: "0" },
      monastery: { what: "Kloster oder Garten", finished: "9", open: "1, dazu 1 je Nachbar" },
      field: { what: "Wiese", finished: "nie", open: "3 je fertige Stadt" },
    },
  },
  gallery: {
    title: "Alle Plättchen",
    tiles: "{{total}} Plättchen",
    gardens: "{{total}} Plättchen der anderen Sätze haben einen Garten, wenn er mitspielt",
  },
  cathedral: {
    cologne:
      "1248 begonnen und erst 1880 vollendet, als ihn seine 157 Meter hohen Doppeltürme zum höchsten Gebäude der Welt machten.",
    munich: "Eine spätgotische Kirche aus rotem Backstein, begonnen 1468. Die Hauben ihrer zwei Türme folgten um 1525.",
    dresden:
      "Die barocke Kirche des sächsischen Hofes, ab 1739 von Gaetano Chiaveri erbaut. Sie trägt 78 Heiligenfiguren.",
    hamburg:
      "St. Michaelis ist eine lutherische Kirche und gar keine Kathedrale. Ihr 132 Meter hoher Turm grüßt die Schiffe auf der Elbe.",
    ulm: "Ab 1377 von den Bürgern der Stadt bezahlt. Sein 161,5 Meter hoher Kirchturm von 1890 war über ein Jahrhundert lang der höchste der Welt.",
    aachen:
      "Karl der Große ließ um 800 das Oktogon bauen und ist hier begraben. 1978 wurde der Dom Deutschlands erstes Welterbe.",
  },
};
