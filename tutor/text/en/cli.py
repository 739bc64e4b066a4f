"""The commands: their help, and their own short replies."""

MESSAGES = {
    "about": "Learn Klondike solitaire from annotated games, with an engine that checks every "
    "move.\n\nStart with: tutor play",
    "list": "List the bundled course.",
    "play": "Step through a game, and try moves of your own.",
    "show": "Print one table, or the whole game.",
    "hint": "Advise the next move and say why, from what the player has seen.",
    "check": "Check the moves and claims of game files.",
    "game": "A game file, a bundled game's name, or - for standard input.",
    "at": "Take the table after N moves of the main line; 0 is the deal.",
    "then": 'Play one more move from there, such as "9C to 2". Can be repeated.',
    "all": "Print the whole game with its commentary.",
    "json": "Print one JSON value.",
    "lang": "The language; by default that of the locale.",
    "ascii": "Write 8D for cards, and no other special signs.",
    "version": "Show the version and exit.",
    "all-alone": "--all prints the whole game, so it takes no --at or --then",
    "moves": "{n} {n:move|moves}",
    "checked": "{file}: ok, {moves} {moves:move|moves} and {claims} {claims:claim|claims} checked",
    "list-footer": "Open one with: tutor play NAME",
}
