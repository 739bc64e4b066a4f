"""Proofs that a game is lost which hold however its unknown cards lie."""

from dataclasses import fields

from tutor.rules import Table, View
from tutor.search import solving
from tutor.search.bridge import position_of
from tutor.search.solver.depth_first import nothing_can_show


def nothing_shows(view: View) -> bool:
    """Whether it is proved that there are cards which the player has not seen, and never will."""
    return bool(view.missing()) and nothing_can_show(*position_of(view))


def no_line_wins(view: View) -> bool:
    """Whether the player can tell every card, and the solver proves the loss with a fixed effort."""
    return solving.winnable(Table(*(getattr(view, field.name) for field in fields(view)))) is False
