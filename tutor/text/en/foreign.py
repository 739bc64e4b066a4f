"""What can be wrong with a deal from another program."""

MESSAGES = {
    "unknown": "this is neither a game file nor PySol board text, Solvitaire JSON or a Klondike-Solver "
    "deck string",
    "under-way": "this game is under way; only a fresh deal can be taken from another program",
    "second-deal": "a second deal starts here; give it a file of its own",
    "bad-json": "the JSON is broken or cut short here; copy the whole deal again",
    "digits": "the deck string has {n} digits and needs 156, three for each of the 52 cards",
    "not-a-card": '"{text}" is not a card in this format',
    "hidden": "{n} {n:card is|cards are} hidden in this file, so the deal cannot be recovered; export it "
    "with all cards named",
    "column-count": "the deal has {n} {n:column|columns} and needs 7; copy the whole deal again",
    "column-length": "column {column} has {n} {n:card|cards}, but a fresh deal has {column} there",
    "face-down": "in a fresh deal only the last card of column {column} is face up",
}
