"""Why a move or a deal is refused."""

MESSAGES = {
    "stock-empty": "der Talon ist leer; mit „wenden“ drehst du die Ablage um",
    "stock-spent": "der Talon ist leer, und einen weiteren Durchgang gibt es nicht",
    "stock-not-empty": "im Talon {n:liegt|liegen} noch {n} {n:Karte|Karten}; wenden darfst du erst, wenn er "
    "leer ist",
    "waste-empty": "Talon und Ablage sind beide leer",
    "no-pass-left": "die Regeln erlauben {n} {n:Durchgang|Durchgänge}, und dies war der letzte",
    "not-open": "{card} liegt nicht offen in einer Spalte, auf der Ablage oder auf einem Fundament",
    "under-waste": "{card} ist bedeckt; von der Ablage ist nur die oberste Karte spielbar, {top}",
    "under-foundation": "{card} ist bedeckt; vom Fundament darf nur die oberste Karte zurück, hier {top}",
    "already-up": "{card} liegt schon auf dem Fundament",
    "already-there": "{card} liegt schon in Spalte {column}",
    "covered": "auf {card} liegt noch {top}; nur die letzte Karte einer Spalte darf aufs Fundament",
    "foundation-order": "{card} darf noch nicht hoch; das Fundament braucht als Nächstes {wanted}",
    "needs-king": "{card} ist kein König; Spalte {column} ist leer und nimmt nur einen König",
    "onto-unknown": "die offene Karte in Spalte {column} ist nicht benannt, also passt nichts darauf",
    "onto-ace": "auf ein Ass passt nichts, und Spalte {column} endet mit {top}",
    "same-colour": "{card} ist {colour}, wie {top}; Spalte {column} braucht {wanted}",
    "wrong-rank": "{card} ist nicht um eins niedriger als {top}; Spalte {column} braucht {wanted}",
    "no-column": "es gibt keine Spalte {column}; die Spalten heißen 1 bis 7",
    "not-a-target": "{target} ist nicht die letzte Karte einer Spalte, also kann nichts darauf",
    "fits-nowhere": "für {card} gibt es keinen sinnvollen Platz",
    "ambiguous": "für {card} gibt es mehrere Plätze: Sag {moves:or}",
    "needs-target": "sag, wohin {card} soll: auf eine Spalte von 1 bis 7 oder aufs Fundament",
    "unreadable": "„{text}“ ist nicht als Zug lesbar; schreib etwa 8D auf 3, AH hoch, ziehen oder wenden",
    "unreadable-card": "„{text}“ ist nicht als Karte lesbar; schreib etwa AS, 10H oder QD, und xx für eine "
    "unbekannte",
    "shows-nothing": "{move} zeigt keine neue Karte",
    "shows-count": "{move} zeigt {n} {n:Karte|Karten}, nicht {given}; schreib xx für eine unbekannte Karte",
    "shows-other": "{move} zeigt nicht {card}",
    "shows-twice": "{move} kann nicht {card} zeigen, denn diese Karte liegt woanders in der Gabe",
    "deal-number": "eine Gabe „{text}“ gibt es nicht; nenne eine Zahl ab 1 mit bis zu 20 Stellen oder eine "
    "wie ms24",
}
