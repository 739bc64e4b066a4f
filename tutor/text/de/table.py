"""Labels of the table and of the moves around it."""

MESSAGES = {
    "foundations": "Fundamente",
    "stock": "Talon",
    "waste": "Ablage",
    "count": "({n} {n:Karte|Karten})",
    "pass": "Durchgang {n}, je {draw} {draw:Karte|Karten}",
    "pass-of": "Durchgang {n} von {passes}, je {draw} {draw:Karte|Karten}",
    "author": "von {author}",
    "start": "Die Gabe",
    "shows": "zeigt {cards}",
    "good": "ein guter Zug",
    "dubious": "fragwürdig",
    "mistake": "ein Fehler",
    "blunder": "ein grober Fehler",
    "variation": "Variante",
    "off-script": "abseits der Partie",
    "instead-of": "Variante, statt Zug {n}:",
    "back-to": "Die Variante endet. Weiter geht es nach Zug {n}.",
    "refused": "{move} ist nicht erlaubt: {why}.",
    "won": "Das Spiel ist gewonnen.",
}
