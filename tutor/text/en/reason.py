"""The reasons of hints. Each key is a stable code that appears in JSON."""

MESSAGES = {
    # The point of a plan
    "turns-up": "Moving {card} turns up a card in column {column}, which hides {n} {n:card|cards}.",
    "leads-to-turn": "The aim is to move {card}: that turns up a card in column {column}, which hides {n} "
    "{n:card|cards}.",
    "reaches-card": "You have seen {card} in the stock, and can play it when it comes.",
    "look-through": "Look through the stock once before you play from it. That costs nothing, as passes are "
    "unlimited, and {n} {n:card is|cards are} still new to you.",
    "new-stock-card": "The stock still holds {n} {n:card|cards} that you have not seen.",
    "next-pass": "The stock is used up. Turning the waste over brings its cards round again.",
    "turns-stock": "Drawing brings the next cards of the stock round.",
    "table-quiet": "The table has no other move.",
    "sure-win": "No card is in doubt any more, and this way wins.",
    "only-tidying": "No more cards can be turned up, so the game is lost. You can still play what is left.",
    # What a card move is for
    "ace-up": "{card} is an ace. Nothing can be built on it, so it goes up at once.",
    "two-up": "{card} could only ever hold an ace, so it goes up at once.",
    "safe-up": "{card} is safe to put up: {riders:and}, the only cards that fit on it, are up already.",
    "safe-enough": "{card} is safe to put up: {riders:and} {riders:does|do} not need it, and can go straight "
    "to the foundation too.",
    "leads-up": "Once {card} is up, {next} can follow.",
    "climbs-towards": "{card} brings its foundation closer to {blocker}, which blocks column {column}.",
    "makes-room": "{card} makes a place for {rider}.",
    "builds-towards": "{card} builds down towards {blocker}, which blocks column {column}.",
    "frees-card": "Moving {card} frees {freed} for the foundation.",
    "frees-place": "Moving {card} clears {freed}, so that {rider} can go on it.",
    "empties-for-king": "Moving {card} empties column {column} for {king}.",
    "digs-foundation": "{card} comes down so that {under} can come down too.",
    "uncovers-waste": "Playing {card} uncovers {under} on the waste.",
    "shifts-triples": "Taking {card} out shifts the triples behind it, which brings {wanted} within reach in "
    "a later pass.",
    "new-triples": "Taking {card} out shifts the triples behind it, so the next pass offers other cards.",
    "last-chance": "This is the last pass: once {card} is covered, it may never come free again.",
    "now-or-never": "{card} is at hand in this pass. In the next it would lie inside a triple.",
    "builds-foundation": "{card} is the next card of its foundation.",
    "empties-column": "Moving {card} empties column {column}, ready for a king.",
    "opens-card": "Moving {card} leaves {freed} open.",
    "offers-place": "In a column, {card} has a place ready for {riders:or}.",
    "from-waste": "{card} comes out of the stock and into play.",
    # Habits
    "most-hidden": "Of the columns in which you can turn up a card, column {column} hides the most.",
    "against-turn": "As a rule you would turn up a card first, with {move}. Not this time. {why}",
    "against-deepest": "As a rule you would start with the column that hides the most, with {move}. Not this "
    "time. {why}",
    "against-ace": "As a rule aces and twos go up at once, but leave {move} for now. {why}",
    "against-keep-down": "As a rule {card} would stay down while {riders:or} may need it. {why}",
    "against-keep-empty": "As a rule the last empty column waits for a king that helps, and no card is "
    "waiting for {card}. {why}",
    # Why a move is left out
    "gains-nothing": "Moving {card} gains nothing now: it turns up no card and frees none that you can use.",
    "no-king": "That empties a column, but no king is ready to use it.",
    "still-needed": "Keep {card} down for now: {riders:or} may still need it to lie on.",
    "needed-below": "{card} is needed in a column, to carry {rider}.",
    "keep-empty": "{card} helps no other card yet. Column {column} is your only empty one: keep it for a "
    "king that does.",
    "takes-place": "{card} would take the place on {place}, which is better spent on {rival}.",
    "takes-column": "{card} would take the empty column, which is better spent on {king}.",
    "covers-card": "{card} would cover {covered}, which is to go up.",
    "better-place": "{card} has a better place: {move}.",
    "comes-later": "That is part of the plan, but {card} moves later.",
    "can-wait": "{card} can wait: that move is still there afterwards.",
    "hides-more": "That turns up a card too, but column {other} hides only {fewer}, and column {column} "
    "hides {n}.",
    "spoils-triples": "Taking {card} now would shift the triples and put {wanted} out of reach.",
    "look-first": "{card} will come round again. See the whole stock first, and then choose.",
    "stays-in-stock": "No card needs {card} yet, and it will come round again in the next pass.",
    "buries-card": "That passes over {card}, which you can use now.",
    "goes-round": "You would only have to go round the stock to get back to {card}.",
    "spends-pass": "That spends a pass, and you have only {n} left.",
    "table-first": "The stock can wait while the table has a useful move.",
    "about-as-good": "That is about as good.",
    "wins-less": "That wins less often, by the tutor's estimate.",
    "plan-first": "That does nothing for the plan.",
    # No move to advise
    "blocked": "No line of moves can shift {cards:or}, so {n} {n:card stays|cards stay} face down.",
    "stock-empty": "The stock and the waste are empty.",
    "no-pass-left": "You have used your last pass through the stock.",
    "stock-spent": "No card that you can still reach in the stock or on the waste fits anywhere.",
    "stock-no-help": "You could still play {cards:or}, but that leads nowhere.",
    "out-of-reach": "{cards:and} would fit, but {cards:does|do} not come to the top of the waste.",
    "unnamed-column": 'The open card in column {column} has not been named. Add "shows" and the card to '
    "the move that turned it up.",
    "unnamed-waste": "The waste's top card has not been named. Name it as you draw it, as in \"draw shows "
    '6H".',
    "won": "All 52 cards are on the foundations.",
}
