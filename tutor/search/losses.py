"""Proofs that a game is lost which hold however its unknown cards lie."""

from dataclasses import fields, replace

from tutor.rules import Table, View
from tutor.rules.deadlock import deadlock
from tutor.search import solving
from tutor.search.bridge import position_of
from tutor.search.solver.depth_first import nothing_can_show
from tutor.search.solving import Solution, SolveListener


def solve(table: Table, seconds: float = 10, *, progress: SolveListener | None = None) -> Solution:
    """The verdict, and a winning line that the rules have checked. It looks at the face-down cards."""
    table.verify()
    if seconds >= 0 and deadlock(table):
        # The shortest search still gives the sample that callers expect where cards are unknown.
        return replace(solving.solve(table, 0), verdict="lost", stopped=None)
    return solving.solve(table, seconds, progress=progress)


def nothing_shows(view: View) -> bool:
    """Whether it is proved that there are cards which the player has not seen, and never will."""
    return bool(view.missing()) and nothing_can_show(*position_of(view))


def no_line_wins(view: View) -> bool:
    """Whether the player can tell every card, and the solver proves the loss with a fixed effort."""
    return solving.winnable(Table(*(getattr(view, field.name) for field in fields(view)))) is False
