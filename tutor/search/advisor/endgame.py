"""Which step to make once every card is known."""

from functools import lru_cache
from typing import NamedTuple

from tutor.search.advisor.frozen import Situation
from tutor.search.core import bits
from tutor.search.core.advances import stepper
from tutor.search.core.position import COMPILED, Position
from tutor.search.solver.beam import shortest
from tutor.search.solver.depth_first import Solver

_NODES = 200_000 if COMPILED else 10_000
_WIDTH = 4 if COMPILED else 1


class Win(NamedTuple):
    step: Position
    moves_after: int  # in a short win


@lru_cache(maxsize=256)
def winning_steps(situation: Situation) -> tuple[Win, ...] | None:
    """The steps that are proved to win. None if the solver cannot tell whether there are any."""
    deal, position = situation.open()
    solver = Solver(deal)
    verdict = solver.decide(position, _NODES)
    if verdict != bits.WON:
        return None if verdict == bits.OPEN else ()
    steps = stepper().steps(deal, position, False)
    lengths = [(step, _length(Situation.of(deal, step))) for step in steps]
    found = tuple(Win(step, length) for step, length in lengths if length is not None)
    # If every step is too hard for the short searches, the solver's own line still wins.
    return found or tuple(Win(step, 0) for step in solver.line(position)[:1])


@lru_cache(maxsize=1024)
def _length(situation: Situation) -> int | None:
    deal, position = situation.open()
    solver = Solver(deal)
    if solver.decide(position, _NODES // 100) != bits.WON:
        return None
    line = shortest(solver, position, _WIDTH)
    return line.cost + 52 - bits.count(situation.home) if line else None
