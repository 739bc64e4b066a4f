"""The reasons of hints. Each key is a stable code that appears in JSON."""

MESSAGES = {
    # The point of a plan
    "turns-up": "Mit {card} deckst du {what} in Spalte {column} auf.",
    "leads-to-turn": "Das Ziel ist, {card} wegzulegen und so {what} in Spalte {column} aufzudecken.",
    "reaches-card": "Du hast {card} im Talon gesehen und kannst die Karte spielen, sobald sie kommt.",
    "look-through": "Du darfst beliebig oft wenden, also sieh den Talon einmal durch, bevor du dich "
    "festlegst: {n} {n:Karte|Karten} kennst du noch nicht.",
    "new-stock-card": "Im Talon {n:liegt|liegen} noch {n} {n:Karte|Karten}, die du nicht gesehen hast.",
    "next-pass": "Der Talon ist aufgebraucht. Wendest du die Ablage, kommen ihre Karten wieder.",
    "turns-stock": "Das Ziehen bringt die nächsten Karten des Talons.",
    "table-quiet": "Auf dem Tisch gibt es keinen nützlichen Zug.",
    "sure-win": "Keine Karte ist mehr ungewiss, und dieser Weg gewinnt.",
    "only-tidying": "Dieses Spiel ist nicht mehr zu gewinnen, aber du kannst noch spielen, was übrig ist.",
    "still-playable": "Für {card} gibt es noch einen Platz.",
    # What a card move is for
    "ace-up": "{card} ist ein Ass. Darauf lässt sich nichts bauen, also geht es sofort hoch.",
    "two-up": "Auf {card} passt nur ein Ass, also geht die Karte sofort hoch.",
    "safe-up": "{card} kann gefahrlos hoch: Nur {riders:and} passen darauf, und beide sind schon oben.",
    "safe-enough": "{card} kann gefahrlos hoch: {riders:and} {riders:braucht|brauchen} den Platz nicht und "
    "{riders:kann|können} selbst direkt aufs Fundament.",
    "leads-up": "Ist {card} oben, kann {next} folgen.",
    "climbs-towards": "Mit {card} wächst das Fundament auf {blocker} zu, und diese Karte blockiert Spalte "
    "{column}.",
    "makes-room": "{card} schafft einen Platz für {rider}.",
    "builds-towards": "Mit {card} baust du auf {blocker} zu, und diese Karte blockiert Spalte {column}.",
    "frees-card": "Ist {card} weg, kann {freed} aufs Fundament.",
    "frees-place": "Ist {card} weg, kann {rider} auf {freed}.",
    "empties-for-king": "Ist {card} weg, wird Spalte {column} frei für {king}.",
    "digs-foundation": "{card} kommt herunter, damit auch {under} herunter kann.",
    "stopover": "{card} geht nur vorübergehend hoch und kommt später wieder herunter.",
    "uncovers-waste": "Unter {card} wird auf der Ablage {under} frei.",
    "shifts-triples": "Ohne {card} verschieben sich die Dreierpäckchen dahinter, und du kommst in einem "
    "späteren Durchgang an {wanted}.",
    "new-triples": "Ohne {card} verschieben sich die Dreierpäckchen dahinter, und der nächste Durchgang "
    "bietet andere Karten.",
    "last-chance": "Dies ist der letzte Durchgang: Ist {card} erst bedeckt, wird die Karte vielleicht nie "
    "wieder frei.",
    "now-or-never": "An {card} kommst du in diesem Durchgang. Im nächsten steckt die Karte in einem "
    "Dreierpäckchen fest.",
    "builds-foundation": "{card} ist die nächste Karte ihres Fundaments.",
    "empties-column": "Ist {card} weg, steht Spalte {column} für einen König bereit.",
    "opens-card": "Ist {card} weg, liegt {freed} frei.",
    "offers-place": "In einer Spalte hält {card} einen Platz für {riders:or} bereit.",
    "from-waste": "{card} kommt aus dem Talon ins Spiel.",
    # Habits
    "most-hidden": "Von den Spalten, in denen du aufdecken kannst, verbirgt Spalte {column} die meisten "
    "Karten.",
    "against-turn": "Normalerweise würdest du zuerst aufdecken, mit {move}. {why}",
    "against-deepest": "Normalerweise käme zuerst die Spalte dran, die am meisten verbirgt, mit {move}. "
    "{why}",
    "against-ace": "Normalerweise gehen Asse und Zweien sofort hoch, hier mit {move}. {why}",
    "against-keep-down": "Normalerweise bliebe {card} unten, solange {riders:or} den Platz brauchen könnte. "
    "{why}",
    "against-keep-empty": "Normalerweise bleibt die letzte leere Spalte für einen König frei, der hilft, und "
    "auf {card} wartet keine Karte. {why}",
    # Why a move is left out
    "gains-nothing": "{card} umzulegen bringt jetzt nichts: Es deckt keine Karte auf und macht keine "
    "frei, die du brauchst.",
    "no-king": "Das leert eine Spalte, aber kein König steht dafür bereit.",
    "still-needed": "Lass {card} vorerst unten: {riders:or} könnte diesen Platz noch brauchen.",
    "needed-below": "{card} wird in einer Spalte gebraucht, als Platz für {rider}.",
    "keep-empty": "{card} hilft noch keiner anderen Karte. Spalte {column} ist deine einzige leere: Heb "
    "sie für einen König auf, der hilft.",
    "takes-place": "{card} würde den Platz auf {place} belegen, und der ist mit {rival} besser genutzt.",
    "contested-place": "{card} würde den einzigen Platz belegen, den {rival} hat, den auf {place}.",
    "spends-place": "{card} würde den Platz auf {place} belegen, den später vielleicht {rival} braucht.",
    "takes-column": "{card} würde die leere Spalte belegen, und die ist mit {king} besser genutzt.",
    "last-column": "{card} würde die letzte leere Spalte belegen, die später vielleicht {kings:or} braucht.",
    "covers-card": "{card} würde {covered} bedecken, und diese Karte soll aufs Fundament.",
    "better-place": "{card} liegt auf {onto} besser.",
    "better-twin": "{card} liegt auf {onto} besser, denn so bleibt {kept} frei.",
    "better-up": "{card} ist auf dem Fundament besser aufgehoben.",
    "better-down": "{card} ist in der leeren Spalte besser aufgehoben.",
    "comes-later": "Das gehört zum Plan, aber {card} ist erst später dran.",
    "can-wait": "Das eilt nicht: Der Zug geht danach immer noch.",
    "hides-more": "Auch das deckt eine Karte auf, aber Spalte {other} verbirgt nur {fewer}, Spalte {column} "
    "dagegen {n}.",
    "spoils-triples": "Nimmst du {card} jetzt, verschieben sich die Dreierpäckchen, und du kommst nicht mehr "
    "an {wanted}.",
    "upsets-plan": "Nimmst du {card} jetzt, verschieben sich die Dreierpäckchen, und der Plan verfehlt "
    "{wanted}.",
    "shifts-unseen": "Nimmst du {card} jetzt, verschiebst du die Dreierpäckchen dahinter, bevor du sie "
    "kennst.",
    "look-first": "{card} kommt wieder. Sieh dir erst den ganzen Talon an und wähle dann.",
    "stays-in-stock": "Noch braucht keine Karte {card}, und im nächsten Durchgang kommst du wieder heran.",
    "buries-card": "Damit übergehst du {card}, und diese Karte kannst du jetzt gebrauchen.",
    "goes-round": "Du müsstest nur einmal durch den ganzen Talon, um wieder an {card} zu kommen.",
    "spends-pass": "Das verbraucht einen Durchgang, und du hast nur noch {n}.",
    "table-first": "Der Talon kann warten, solange es auf dem Tisch einen nützlichen Zug gibt.",
    "about-as-good": "Das ist ungefähr gleich gut; die Entscheidung ist knapp.",
    "wins-less": "Das gewinnt nach Schätzung des Tutors seltener.",
    "plan-first": "Das trägt nichts zum Plan bei.",
    # No move to advise
    "blocked": "Keine Zugfolge bringt {cards:or} vom Fleck, also {n:bleibt|bleiben} {n} {n:Karte|Karten} "
    "verdeckt.",
    "stock-empty": "Talon und Ablage sind leer.",
    "no-pass-left": "Dein letzter Durchgang durch den Talon ist vorbei.",
    "stock-spent": "Keine Karte, die du in Talon oder Ablage noch erreichst, passt irgendwohin.",
    "stock-no-help": "Du könntest noch {cards:or} spielen, aber das führt nicht weiter.",
    "out-of-reach": "{cards:and} {cards:würde|würden} passen, {cards:kommt|kommen} auf der Ablage aber nicht "
    "nach oben.",
    "unnamed-column": "Die offene Karte in Spalte {column} ist nicht benannt. Ergänze „shows“ und die "
    "Karte bei dem Zug, der sie aufgedeckt hat.",
    "unnamed-waste": "Die oberste Karte der Ablage ist nicht benannt. Nenne sie beim Ziehen, etwa mit "
    "„ziehen zeigt 6H“.",
    "won": "Alle 52 Karten liegen auf den Fundamenten.",
}
