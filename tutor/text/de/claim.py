"""False claims."""

MESSAGES = {
    "columns": "Spalte {column} ist hier „{actual}“, nicht „{stated}“; korrigiere die Aussage oder die Züge",
    "foundations": "die Fundamente sind hier „{actual}“, nicht „{stated}“; nenne alle ihre obersten Karten",
    "waste": "die spielbare Karte der Ablage ist hier „{actual}“, nicht „{stated}“; korrigiere die "
    "Aussage oder die Züge",
    "hidden": "Spalte {column} hat hier {n} verdeckte {n:Karte|Karten}, nicht {stated}; korrigiere die "
    "Aussage oder die Züge",
    "turned-up": "bisher {n:wurde|wurden} {n} {n:Karte|Karten} aufgedeckt, nicht {stated}; korrigiere die "
    "Aussage oder die Züge",
    "missing-moves": "in only_moves {moves:fehlt der erlaubte Zug|fehlen die erlaubten Züge} {moves:and}; "
    "ergänze {moves:ihn|sie}",
    "not-a-move": "only_moves nennt {move}, aber {why}; entferne den Zug",
    "legal": "{move} ist hier erlaubt; entferne den Zug aus „illegal“",
    "won": "das Spiel ist hier gewonnen; schreib „won: true“",
    "not-won": "das Spiel ist hier nicht gewonnen; schreib „won: false“ oder spiel weiter",
    "winnable": "das Spiel ist hier noch zu gewinnen; schreib „winnable: true“",
    "lost": "das Spiel ist hier nicht mehr zu gewinnen; schreib „winnable: false“",
    "undecided": "ob das Spiel hier zu gewinnen ist, ließ sich nicht entscheiden; diese Aussage bleibt "
    "ungeprüft",
    "untranslated": "diesem Text fehlt {missing:and}, anders als anderen Texten der Datei; ergänze die "
    "Übersetzung",
    "idle-question": "zu dieser Frage gibt es keine erlaubte Alternative, also kann niemand falsch "
    "antworten; frag dort, wo man die Wahl hat",
    "turns-up-other": "laut Kommentar wird {card} aufgedeckt, aber {move} zeigt {shown}; korrigiere den Text",
    "not-turned-up": "laut Kommentar wird {card} aufgedeckt, was hier nicht geschieht; korrigiere den Text",
}
