"""Ranking moves by the habits that the tutor teaches. A move is worth its best merit."""

from tutor.coach.reasons import drawbacks, merits
from tutor.rules import Move, View

_WORTH = {
    "ace-up": 100,
    "two-up": 100,
    "turns-up": 80,
    "safe-up": 70,
    "makes-room": 60,
    "empties-for-king": 60,
    "from-waste": 50,
    "frees-card": 40,
    "builds-foundation": 10,
}
STOCK_WORTH = {"new-stock-card": 30, "reaches-card": 15}
# A playable waste card must outrank "reaches-card", or the hints would turn the stock past it for ever.
_WASTE_AT_LEAST = 20


def worth(view: View, move: Move) -> int:
    """0 for a card move that gains nothing."""
    best = max((_WORTH.get(reason.code, 0) for reason in merits(view, move)), default=0)
    against = {reason.code for reason in drawbacks(view, move)}
    if source := view.uncovers(move):
        return best + view.column(source).hidden
    if move.card not in view.waste:
        return best
    if "keep-empty" in against and view.rules.passes is None:
        return _WASTE_AT_LEAST
    return max(min(best, _WORTH["safe-up"]) if "shifts-triples" in against else best, _WASTE_AT_LEAST)


def ranked(view: View) -> list[tuple[int, Move]]:
    """The card moves with their worth, the best first. A card comes off a foundation only to make room."""
    comebacks = [
        move
        for move in view.legal_moves()
        if view.on_foundation(move.card) and move.card.rank > 2 and worth(view, move)
    ]
    return sorted(((worth(view, move), move) for move in view.choices() + comebacks), key=lambda m: -m[0])
