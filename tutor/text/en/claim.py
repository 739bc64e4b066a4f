"""False claims."""

MESSAGES = {
    "columns": 'column {column} is "{actual}" here, not "{stated}"; correct the claim or the moves',
    "foundations": 'the foundations are "{actual}" here, not "{stated}"; name all their top cards',
    "waste": 'the waste\'s playable card is "{actual}" here, not "{stated}"; correct the claim or the moves',
    "hidden": "column {column} hides {n} {n:card|cards} here, not {stated}; correct the claim or the moves",
    "turned-up": "{n} {n:card has|cards have} been turned up so far, not {stated}; correct the claim or "
    "the moves",
    "missing-moves": "only_moves misses {moves:and}, which {moves:is|are} legal here too; add "
    "{moves:it|them}",
    "not-a-move": "only_moves lists {move}, but {why}; remove it",
    "legal": '{move} is legal here; remove it from "illegal"',
    "won": 'the game is won here; write "won: true"',
    "not-won": 'the game is not won here; write "won: false", or play on',
    "winnable": 'the game can still be won here; write "winnable: true"',
    "lost": 'the game cannot be won here; write "winnable: false"',
    "undecided": "whether the game can be won here could not be decided, so this claim is unchecked",
    "untranslated": "this text lacks {missing:and}, which other texts of this file have; add the translation",
    "idle-question": "this question has no legal alternative, so nobody can get it wrong; ask where there "
    "is a choice",
    "turns-up-other": "the commentary says that {card} turns up, but {move} shows {shown}; correct the text",
    "not-turned-up": "the commentary says that {card} turns up, but it does not here; correct the text",
}
