"""The solver's verdicts."""

MESSAGES = {
    "seconds": "How long to search before giving up; by default 10 seconds.",
    "bad-seconds": "give a number of seconds, zero or more",
    "winnable": "Winnable: here is a win in {n} {n:move|moves}.",
    "always": "Winnable, however the unknown cards lie. The moves depend on how they do.",
    "won": "The game is won.",
    "lost": "Lost: no line of play wins from here.",
    "unknown": "Unknown: the solver could prove neither a win nor a loss.",
    "peeks": "Solving looks at the face-down cards and the whole stock, which a player cannot do.",
    "out-of-time": "The time ran out; --seconds allows more.",
    "out-of-memory": "The search reached its memory cap of {megabytes} MB.",
    "sample": "{n} cards are unknown. Of {size} random {size:arrangement|arrangements} of them, {won} can be "
    "won ({share}%).",
    "every-arrangement": "{n} cards are unknown. Of all {size} arrangements of them, {won} can be won "
    "({share}%).",
    "undecided": "{n} could not be decided.",
    "draws": "draw {n}x",
    "progress": "Searching: {spent} of {seconds} s, {positions} positions",
}
