"""The reasons of hints. Each key is a stable code that appears in JSON."""

MESSAGES = {
    "ace-up": "{card} is an ace. Nothing can be built on it, so it goes up at once.",
    "two-up": "{card} could only ever hold an ace, so it goes up at once.",
    "safe-up": "{card} is safe to put up: {riders:and}, the only cards that fit on it, are up already.",
    "builds-foundation": "{card} is the next card of its foundation.",
    "turns-up": "It turns up a card in column {column}, which hides {n} {n:card|cards}.",
    "most-hidden": "Of the columns in which you can turn up a card, column {column} hides the most.",
    "empties-for-king": "It empties column {column} for {king}.",
    "makes-room": "It makes a place for {card}, which then turns up a card in column {column}.",
    "frees-card": "It frees {card}, which can go to its foundation.",
    "from-waste": "It brings {card} from the waste into play, in column {column}.",
    "gains-nothing": "Moving {card} gains nothing now: it turns up no card and frees none that you can use.",
    "still-needed": "Keep {card} down for now: {riders:or} may still need it to lie on.",
    "keep-empty": "{card} helps no other card yet. Column {column} is your only empty one: keep it for a "
    "king that does.",
    "shifts-triples": "Taking {card} from the waste shifts every later triple in the next pass, so check "
    "those first.",
    "hides-more": "It turns up a card too, but column {column} hides more: {n} cards.",
    "comes-later": "That is useful too, but {move} comes first.",
    "table-quiet": "The table has no move that is worth making now.",
    "new-stock-card": "The stock can still show a card that you do not know.",
    "reaches-card": "You have seen {card} in the stock, and can play it when it comes: {move}.",
    "stock-spent": "No card that you can still reach in the stock fits anywhere.",
    "unnamed-column": 'The open card in column {column} has not been named. Add "shows" and the card to '
    "the move that turned it up.",
    "unnamed-waste": "The waste's top card has not been named. Name it as you draw it, as in \"draw shows "
    '6H".',
    "won": "All 52 cards are on the foundations.",
}
