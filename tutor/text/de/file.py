"""What can be wrong with a game file."""

MESSAGES = {
    "warning": "Warnung",
    "missing": "diese Datei gibt es nicht, und kein mitgeliefertes Spiel heißt so; „tutor list“ nennt sie "
    "alle",
    "missing-near": "diese Datei gibt es nicht, und kein mitgeliefertes Spiel heißt so; meinst du „{near}“?",
    "folder": "das ist ein Ordner; nenne eine Spieldatei darin",
    "forbidden": "dir fehlt die Berechtigung, diese Datei zu lesen",
    "unreadable": "die Datei lässt sich nicht lesen: {why}",
    "not-text": "das ist keine Textdatei; speichere das Spiel als reinen Text in UTF-8",
    "too-large": "die Datei ist größer als die erlaubten {megabytes} MB; teile sie in mehrere Spiele auf",
    "too-many-steps": "das Spiel hat mehr als die erlaubten {n} Schritte; teile es in mehrere Spiele auf",
    "too-many-cards": "das sind mehr Karten, als ein ganzes Blatt hat; nenne jede Karte nur einmal",
    "too-many-errors": "die Prüfung endet hier, nach {n} Fehlern; behebe sie und prüfe noch einmal",
    "too-deep": "das ist zu tief verschachtelt; Varianten dürfen {n} Ebenen tief sein",
    "empty": "die Datei ist leer; ein Spiel braucht mindestens eine Gabe, etwa „deal: {{number: 24}}“",
    "not-a-game": "das ist keine Spieldatei; eine solche hat Schlüssel wie „deal:“ und „moves:“ am "
    "Zeilenanfang",
    "second-document": "nach „---“ beginnt hier ein zweites Spiel; gib ihm eine eigene Datei",
    "newer-format": "diese Datei hat Format {found}, dieser Tutor liest Format {known}; aktualisiere "
    "klondike-tutor",
    "control": "das Steuerzeichen U+{code:04X} ist in einem Spiel nicht erlaubt; lösche es",
    "tab": "YAML erlaubt hier keinen Tabulator; nimm Leerzeichen",
    "colon": "Doppelpunkt und Leerzeichen mitten im Text hält YAML für einen Schlüssel; setz den Text in "
    "Anführungszeichen oder auf eigene Zeilen unter „>“",
    "colon-space": "in „{key}“ fehlt das Leerzeichen nach dem Doppelpunkt",
    "no-colon": "diese Zeile ist weder ein Schlüssel mit Doppelpunkt und Leerzeichen noch ein "
    "Listeneintrag mit „- “; setzt sie einen Text fort, rück sie weiter ein",
    "indent": "diese Zeile passt nicht zu denen darüber; prüfe die Einrückung und schreib „move:“ vor "
    "einen Zug, unter dem Schlüssel stehen",
    "brackets": "YAML kann den Inhalt dieser Klammern nicht lesen; schließe sie und setz jeden Eintrag "
    "mit # : oder Klammern in Anführungszeichen",
    "special-start": "ein Wert, der mit {sign} beginnt, hat in YAML eine besondere Bedeutung; setz ihn "
    "ganz in Anführungszeichen oder auf eigene Zeilen unter „>“",
    "bad-escape": "ein Backslash zwischen doppelten Anführungszeichen beginnt eine Escape-Folge, und "
    "diese ist ungültig; nimm einfache Anführungszeichen",
    "comma": "ein Komma in {{...}} beendet den Wert, daher gilt „{key}“ als Schlüssel; setz den ganzen "
    "Wert in Anführungszeichen",
    "cut-text": "ab „ #“ liest YAML einen Kommentar, der Text endet also dort; setz ihn in "
    "Anführungszeichen oder den Kommentar auf eine eigene Zeile",
    "repeated-key": "der Schlüssel „{key}“ steht schon in Zeile {line}; behalte einen der beiden oder "
    "beginne mit „- “ einen neuen Schritt",
    "misspelt-key": "unbekannter Schlüssel „{key}“; meinst du „{near}“?",
    "unknown-key": "unbekannter Schlüssel „{key}“; möglich ist hier {known:or}",
    "misplaced-key": "der Schlüssel „{key}“ ist hier unbekannt; er gehört unter „{home}:“",
    "key-under-move": "„{key}“ ist zu weit eingerückt; setz es genau unter das erste Zeichen von „{move}“",
    "language-twice": "diesen Text gibt es schon auf {lang}; behalte einen der beiden",
    "not-a-language": "„{key}“ ist kein Sprachkürzel wie en oder de; gehört es zum Text, setz den Text in "
    "Anführungszeichen",
    "wants-mapping": "hier werden Schlüssel mit Werten erwartet, jeweils als „Schlüssel: Wert“",
    "wants-list": "hier wird eine Liste erwartet; beginne jeden Eintrag auf einer eigenen Zeile mit „- “",
    "wants-value": "hier wird ein einzelner Wert erwartet, ohne Liste oder Schlüssel darin",
    "wants-cards": "hier werden Karten erwartet, etwa „KC 8D“; schreib xx für eine unbekannte",
    "wants-text": "hier wird ein Text erwartet; beginnt er mit einer Klammer oder enthält er einen "
    "Doppelpunkt, setz ihn in Anführungszeichen",
    "bad-value": "„{text}“ geht hier nicht; schreib {wanted:or}",
    "no-value": "hier fehlt der Wert; schreib {wanted:or}",
    "a-number": "eine Zahl von {low} bis {high}",
    "needs-move": "„{key}“ gehört zu einem Zug, und dieser Schritt hat keinen; ergänze „move:“ oder rück "
    "es unter den Zug darüber",
    "second-move": "dieser Schritt hat schon einen Zug; beginne mit „- “ einen neuen",
    "second-say": "dieser Schritt hat zwei Kommentare, hinter dem Zug und unter „say“; behalte einen",
    "said-twice": "„{key}“ widerspricht der Angabe im Zug selbst; behalte eine der beiden",
    "short-number": "„{move}: {text}“ würde {text} zum Kommentar machen; schreib für jeden Zug einen "
    "Schritt, etwa „- draw“ oder „- 8D to 3“",
    "short-cards": "„{move}: {text}“ würde {text} zum Kommentar machen; um Karten zu nennen, schreib "
    "„{move} shows {text}“",
    "empty-variation": "eine Variante schreibst du als „- moves:“ mit mindestens einem Schritt darunter",
    "illegal": "{move} ist nicht erlaubt: {why}",
    "illegal-unnamed": "{move} ist nicht erlaubt: {why}; ist es die unbekannt aufgedeckte Karte, nenne "
    "sie dort mit „shows“",
    "shows-wrong": "laut Gabe zeigt {move} {actual}, nicht {stated}; korrigiere „shows“ oder die Gabe",
    "shows-disagree": "laut Zeile {line} zeigt {move} {actual}, nicht {stated}; alle Varianten teilen "
    "eine Gabe, korrigiere also eine der Angaben",
    "stays-unknown": "{move} zeigt eine Karte, die unbekannt bleibt und daher nicht spielbar ist; nenne "
    "sie mit „shows“",
    "covered-unknown": "bei {move} bleibt eine Karte unter der spielbaren unbekannt; bevor du sie brauchst, "
    "nenne alle gezogenen Karten mit „shows“",
    "no-such-move": "einen Zug {at} gibt es nicht; die Hauptvariante hat {n} {n:Zug|Züge}",
    "unwritable": "{file} lässt sich nicht schreiben: {why}",
    "disk-full": "der Datenträger ist voll; nichts wurde geändert",
    "no-folder": "den Ordner gibt es nicht",
    "is-folder": "das ist ein Ordner",
    "read-only": "die Datei oder ihr Ordner ist schreibgeschützt",
    "exists": "{file} gibt es schon; wähle einen anderen Namen oder ersetze die Datei mit --force",
}
