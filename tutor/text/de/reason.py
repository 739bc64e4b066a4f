"""The reasons of hints. Each key is a stable code that appears in JSON."""

MESSAGES = {
    "ace-up": "{card} ist ein Ass. Darauf lässt sich nichts bauen, also geht es sofort hoch.",
    "two-up": "Auf {card} passt nur ein Ass, also geht die Karte sofort hoch.",
    "safe-up": "{card} kann gefahrlos hoch: Nur {riders:and} passen darauf, und beide sind schon oben.",
    "builds-foundation": "{card} ist die nächste Karte ihres Fundaments.",
    "turns-up": "Der Zug deckt eine Karte in Spalte {column} auf, wo noch {n} verdeckt {n:liegt|liegen}.",
    "most-hidden": "Von den Spalten, in denen du aufdecken kannst, verbirgt Spalte {column} die meisten "
    "Karten.",
    "empties-for-king": "Der Zug leert Spalte {column} für {king}.",
    "makes-room": "Der Zug schafft Platz für {card}; damit deckst du danach in Spalte {column} eine Karte "
    "auf.",
    "frees-card": "Der Zug legt {card} frei, und diese Karte kann aufs Fundament.",
    "from-waste": "Der Zug bringt {card} von der Ablage ins Spiel, in Spalte {column}.",
    "gains-nothing": "{card} umzulegen bringt jetzt nichts: Es deckt keine Karte auf und macht keine "
    "frei, die du brauchst.",
    "still-needed": "Lass {card} vorerst unten: {riders:or} könnte diesen Platz noch brauchen.",
    "keep-empty": "{card} hilft noch keiner anderen Karte. Spalte {column} ist deine einzige leere: Heb "
    "sie für einen König auf, der hilft.",
    "shifts-triples": "Nimmst du {card} von der Ablage, verschieben sich im nächsten Durchgang alle "
    "späteren Dreierpäckchen; prüfe sie zuerst.",
    "hides-more": "Auch das deckt eine Karte auf, aber Spalte {column} verbirgt mehr: {n} Karten.",
    "comes-later": "Auch das nützt, aber {move} geht vor.",
    "table-quiet": "Auf dem Tisch gibt es gerade keinen Zug, der sich lohnt.",
    "new-stock-card": "Der Talon kann noch eine Karte zeigen, die du nicht kennst.",
    "reaches-card": "Du hast {card} im Talon gesehen und kannst die Karte spielen, sobald sie kommt: {move}.",
    "stock-spent": "Keine Karte, die du im Talon noch erreichst, passt irgendwohin.",
    "unnamed-column": "Die offene Karte in Spalte {column} ist nicht benannt. Ergänze „shows“ und die "
    "Karte bei dem Zug, der sie aufgedeckt hat.",
    "unnamed-waste": "Die oberste Karte der Ablage ist nicht benannt. Nenne sie beim Ziehen, etwa mit "
    "„ziehen zeigt 6H“.",
    "won": "Alle 52 Karten liegen auf den Fundamenten.",
}
