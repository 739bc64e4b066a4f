"""Labels of the table and of the moves around it."""

MESSAGES = {
    "foundations": "Foundations",
    "stock": "Stock",
    "waste": "Waste",
    "count": "({n} {n:card|cards})",
    "pass": "pass {n}, draw {draw}",
    "pass-of": "pass {n} of {passes}, draw {draw}",
    "author": "by {author}",
    "start": "The deal",
    "shows": "shows {cards}",
    "good": "a good move",
    "dubious": "dubious",
    "mistake": "a mistake",
    "blunder": "a blunder",
    "variation": "variation",
    "off-script": "off the script",
    "instead-of": "Variation, instead of move {n}:",
    "back-to": "The variation ends. Back to the line after move {n}.",
    "refused": "{move} is illegal: {why}.",
    "won": "The game is won.",
}
