"""What can be wrong with a game file's deal."""

MESSAGES = {
    "missing": "dem Spiel fehlt „deal“; ergänze eine Gabe, etwa „deal: {{number: 24}}“",
    "no-cards": "die Gabe braucht „columns“, „up“ oder „number“",
    "clash": "„{key}“ kann nicht neben „{form}“ stehen; entferne eines davon",
    "hashed-number": "mit # beginnt in YAML ein Kommentar; schreib die Nummer der Gabe ohne # oder in "
    "Anführungszeichen",
    "passes": "eine Zahl ab 1 oder unlimited",
    "column-count": "die Gabe hat {n} {n:Spalte|Spalten} und braucht 7; gib jeder eine eigene Zeile",
    "column-length": "Spalte {column} hat {n} {n:Karte|Karten} und braucht {column}; schreib xx für eine "
    "unbekannte Karte oder, in einem laufenden Spiel, „/“ hinter die verdeckten",
    "up-count": "„up“ nennt {n} {n:Karte|Karten} und braucht 7, eine je Spalte",
    "stock-length": "der Talon hat {n} {n:Karte|Karten}, bei einer neuen Gabe sind es aber 24; korrigiere "
    "den Talon",
    "twice": "{card} kommt zweimal vor, hier und in Zeile {line}; ändere eine der beiden Stellen",
    "needs-slash": "in einem laufenden Spiel braucht Spalte {column} genau ein „/“ zwischen verdeckten "
    "und offenen Karten, wie in „xx / 9C 8D“ oder „/ KH QS“",
    "too-hidden": "Spalte {column} hat {n} verdeckte {n:Karte|Karten}, höchstens möglich sind {most}; "
    "prüfe die Reihenfolge der Spalten",
    "none-open": "Spalte {column} hat keine offene Karte; setz ihre letzte Karte hinter das „/“",
    "bad-run": "{card} kann in Spalte {column} nicht auf {under} liegen; offene Karten steigen um eins "
    "ab, in wechselnden Farben",
    "foundation-tops": "nenne nur die oberste Karte jedes Fundaments, höchstens eine je Farbe",
    "talon-length": "Talon und Ablage enthalten {n} Karten, möglich sind höchstens 24; zähl noch einmal nach",
    "total": "es sind {n} Karten statt 52 (Spalten {columns}, Talon {stock}, Ablage {waste}, Fundamente "
    "{foundations}); gib den ganzen Talon oder seine Anzahl an",
}
