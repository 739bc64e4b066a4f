"""The two ways of scoring that Microsoft's Solitaire made usual."""

from collections.abc import Iterable

from tutor.rules.cards import DECK
from tutor.rules.moves import REDEAL, Move
from tutor.rules.table import Playable

_UP, _FROM_WASTE, _TURN, _TAKE_BACK = 10, 5, 5, -15
_PASSES = {1: (1, -100), 3: (4, -20)}  # by draw: how many are free, and what each further one costs
_VEGAS_PER_CARD = 5


def standard_score(steps: Iterable[tuple[Playable, Move]]) -> int:
    """The score of these moves, each with the table before it. Time is not scored, and 0 is the least."""
    score = 0
    for table, move in steps:
        score = max(score + _points(table, move), 0)
    return score


def vegas_score(table: Playable) -> int:
    """The winnings: five dollars for each card that is up, less a dollar for each card of the deck."""
    return _VEGAS_PER_CARD * sum(table.foundations) - len(DECK)


def _points(table: Playable, move: Move) -> int:
    if move.turns_stock:
        free, cost = _PASSES[table.rules.draw]
        return cost if move == REDEAL and table.pass_number >= free else 0
    if table.on_foundation(move.card):
        return _TAKE_BACK
    points = _TURN if table.uncovers(move) else 0
    if move.kind == "foundation":
        return points + _UP
    return _FROM_WASTE if move.card in table.waste else points
