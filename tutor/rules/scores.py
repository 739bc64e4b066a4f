"""The two ways of scoring that Microsoft's Solitaire made usual."""

from collections.abc import Iterable
from typing import Literal, get_args

from tutor.rules.cards import DECK
from tutor.rules.layout import Rules
from tutor.rules.moves import REDEAL, Move
from tutor.rules.table import Playable

Scoring = Literal["standard", "vegas", "none"]
SCORINGS: tuple[Scoring, ...] = get_args(Scoring)

_UP, _FROM_WASTE, _TURN, _TAKE_BACK = 10, 5, 5, -15
_PASSES = {1: (1, -100), 3: (4, -20)}  # by draw: how many are free, and what each further one costs
DOLLARS_A_CARD = 5


def usual_scoring(rules: Rules) -> Scoring:
    """The scoring for a player who has chosen none."""
    return "vegas" if rules.passes else "standard"


def standard_score(steps: Iterable[tuple[Playable, Move]]) -> int:
    """The score of these moves, each with the table before it. Time is not scored, and 0 is the least."""
    score = 0
    for table, move in steps:
        score = max(score + _points(table, move), 0)
    return score


def vegas_score(cards_up: int) -> int:
    """The winnings: five dollars for each card that is up, less a dollar for each card of the deck."""
    return DOLLARS_A_CARD * cards_up - len(DECK)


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
