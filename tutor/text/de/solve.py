"""The solver's verdicts."""

MESSAGES = {
    "seconds": "Wie lange gesucht wird; ohne Angabe 10 Sekunden.",
    "bad-seconds": "gib eine Zahl von Sekunden an, null oder mehr",
    "winnable": "Zu gewinnen: So geht es in {n} {n:Zug|Zügen}.",
    "always": "Zu gewinnen, wie auch immer die unbekannten Karten liegen. Die Züge hängen davon ab.",
    "won": "Das Spiel ist gewonnen.",
    "lost": "Verloren: Von hier aus gewinnt keine Zugfolge.",
    "unknown": "Offen: Weder ein Gewinn noch ein Verlust ließ sich beweisen.",
    "peeks": "Beim Lösen schaut das Programm unter die verdeckten Karten und in den ganzen Talon. Im Spiel "
    "kannst du das nicht.",
    "out-of-time": "Die Zeit ist abgelaufen; mit --seconds gibt es mehr.",
    "out-of-memory": "Die Suche hat ihre Speichergrenze von {megabytes} MB erreicht.",
    "sample": "{n} Karten sind unbekannt. Von {size} zufälligen {size:Verteilung|Verteilungen} sind {won} zu "
    "gewinnen ({share} %).",
    "every-arrangement": "{n} Karten sind unbekannt. Von allen {size} Verteilungen sind {won} zu gewinnen "
    "({share} %).",
    "undecided": "Bei {n} blieb es offen.",
    "draws": "{n}x ziehen",
    "progress": "Suche: {spent} von {seconds} s, {positions} Stellungen",
}
