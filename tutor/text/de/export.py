"""`tutor export`, and the words that its two formats share."""

MESSAGES = {
    "output": "Die Zieldatei: eine Webseite, wenn sie auf .html endet, und Markdown bei .md.",
    "ending": "das Format von „{file}“ ist unklar; lass den Namen auf .html oder .md enden",
    "own-file": "in „{file}“ steht das Spiel selbst; wähle eine andere Zieldatei",
    "written": "{file} wurde geschrieben.",
    "untitled": "Eine Partie Klondike",
    "no-script": "Diese Seite braucht JavaScript, um das Spiel zu zeigen.",
    "start": "Der Anfang",
    "after": "Nach Zug {n}",
    "question": "Frage:",
    "accepted": "Auch richtig: {moves:or}.",
}
