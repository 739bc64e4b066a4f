"""The author's commands: `new`, `check`, and the engine's drafts."""

MESSAGES = {
    "strict": "Auch Warnungen als Fehler werten.",
    "watch": "Nach jedem Speichern erneut prüfen.",
    "watch-alone": "--watch beobachtet Dateien und verträgt weder - noch --json",
    "watching": "Geprüft um {time}. Warte auf Änderungen; Strg-C beendet.",
    "checked-files": "{n} Dateien geprüft, {failed} fehlerhaft",
    "empty-folder": "dieser Ordner enthält keine .yaml- oder .yml-Datei",
    "strict-fails": "{file}: besteht --strict nicht, wegen {n} {n:Warnung|Warnungen}",
    "force": "Die Datei ersetzen, wenn es sie schon gibt.",
    "new-file": "Die Spieldatei, die entstehen soll, oder - für die Standardausgabe.",
    "deal": "Die Gabe mit dieser Nummer in PySolFC; ohne Angabe eine zufällige.",
    "from": "Die Gabe aus einer Spieldatei, einem PySol-Brett, Solvitaire-JSON oder einer Ziffernfolge von "
    "Klondike-Solver übernehmen.",
    "up": "Mit den sieben offenen Karten eines echten Spiels beginnen, etwa „4S 8D 9C AH 7C 3D 10H“.",
    "one-source": "gib nur eines von --deal, --from und --up an",
    "at-needs-from": "--at wählt eine Stelle des Spiels, das --from nennt",
    "up-count": "--up nennt {n} {n:Karte|Karten} und braucht 7, eine je Spalte von links",
    "up-unknown": "--up braucht alle sieben offenen Karten mit Namen, ohne xx",
    "up-twice": "--up nennt {cards:and} zweimal; sieh noch einmal nach",
    "past-last-pass": "dieses Spiel ist im Durchgang {n}, also muss --passes mindestens {n} sein",
    "deal-lost": "diese Gabe ist mit diesen Regeln nicht zu gewinnen; nimm eine andere oder lass "
    "--winnable weg",
    "deal-undecided": "für diese Gabe ließ sich kein Sieg beweisen, wozu alle Karten bekannt sein müssen; "
    "nimm eine andere oder lass --winnable weg",
    "started": "{file} ist angelegt. Zeichne die Züge auf mit: tutor edit {argument}",
    "template-about": 'Ein Spiel für Klondike Tutor. Zeichne es mit "tutor edit" auf, oder schreib hier '
    'und prüfe mit "tutor check".',
    "template-rules": "draw ist 1 oder 3, passes eine Zahl oder unlimited.",
    "template-number": "Die Gabe mit dieser Nummer in PySolFC.",
    "template-up": 'Die offenen Karten. Jede weitere nennst du mit "shows", sobald sie erscheint.',
    "template-columns": "Spalten beginnen mit der untersten Karte, der Talon mit der zuerst gezogenen.",
    "template-moves": 'Ein Schritt je Strich: ein Zug wie "- 8D auf 3" oder "- ziehen",\noder ein Zug '
    'mit Kommentar wie "- AH hoch: Asse gehen sofort hoch."',
    "now-utf8": "Die Kodierung der Datei, {encoding}, fasst den neuen Text nicht; die Datei ist jetzt in "
    "UTF-8.",
    "other-file": "{file} gibt es schon; wähle einen anderen Namen",
    "changed-meanwhile": "ein anderes Programm hat {file} geändert, daher wurde nichts überschrieben; "
    "speichere unter einem anderen Namen",
    "output": "Das Spiel mit dem Entwurf der Engine in diese Datei schreiben; das darf GAME selbst sein.",
    "output-file": "-o erwartet einen Dateinamen",
    "drafted": "{file} ist geschrieben.",
    "fill": "Mit -o die unbekannten Karten so wählen, dass das Spiel zu gewinnen ist, möglichst mit den "
    "fairen Tipps.",
    "fill-needs-output": "--fill schreibt die gewählten Karten in eine Datei und braucht daher -o FILE",
    "needs-fill": "{n} Karten sind unbekannt, daher lässt sich kein Sieg aufschreiben; nenne sie oder lass "
    "--fill sie wählen",
    "no-win": "Es wurde kein Sieg gefunden, daher wurde {file} nicht geschrieben.",
    "filled-fairly": "Die unbekannten Karten wurden so gewählt, dass die fairen Tipps gewinnen, in {n} "
    "weiteren {n:Zug|Zügen}.",
    "filled": "Die unbekannten Karten wurden so gewählt, dass das Spiel zu gewinnen ist. Die fairen Tipps "
    "haben in der Zeit nicht gewonnen, daher stammen die Züge vom Löser, der die verdeckten Karten "
    "ansieht; --seconds gibt mehr Zeit.",
}
