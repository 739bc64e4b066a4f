"""`tutor export`, and the words that its two formats share."""

MESSAGES = {
    "output": "The file to write: a web page if it ends in .html, Markdown if it ends in .md.",
    "ending": 'cannot tell the format of "{file}"; let it end in .html or .md',
    "own-file": '"{file}" holds the game itself; choose another file to write',
    "written": "Wrote {file}.",
    "untitled": "A game of Klondike",
    "no-script": "This page needs JavaScript to show the game.",
    "start": "The start",
    "after": "After move {n}",
    "question": "Question:",
    "accepted": "Also right: {moves:or}.",
}
