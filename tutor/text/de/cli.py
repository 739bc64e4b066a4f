"""The commands: their help, and their own short replies."""

MESSAGES = {
    "about": "Lerne Klondike mit kommentierten Partien; das Programm prüft jeden Zug.\n\nFang an mit: tutor "
    "play",
    "list": "Den mitgelieferten Kurs auflisten.",
    "play": "Eine Partie durchgehen und eigene Züge ausprobieren.",
    "show": "Einen Spielstand oder die ganze Partie ausgeben.",
    "hint": "Den nächsten Zug empfehlen und begründen, nur anhand gesehener Karten.",
    "check": "Züge und Aussagen in Spieldateien prüfen.",
    "game": "Eine Spieldatei, der Name eines mitgelieferten Spiels oder - für die Standardeingabe.",
    "at": "Den Stand nach N Zügen der Hauptvariante nehmen; 0 ist die Gabe.",
    "then": "Von dort einen weiteren Zug spielen, etwa „9C auf 2“. Mehrfach möglich.",
    "all": "Die ganze Partie mit ihren Kommentaren ausgeben.",
    "json": "Einen JSON-Wert ausgeben.",
    "lang": "Die Sprache; sonst gilt die des Systems.",
    "ascii": "Karten als 8D schreiben, ohne Sonderzeichen.",
    "version": "Die Version anzeigen und beenden.",
    "all-alone": "--all gibt die ganze Partie aus und verträgt daher weder --at noch --then",
    "moves": "{n} {n:Zug|Züge}",
    "checked": "{file}: in Ordnung, {moves} {moves:Zug|Züge} und {claims} {claims:Aussage|Aussagen} geprüft",
    "list-footer": "Öffne ein Spiel mit: tutor play NAME",
}
