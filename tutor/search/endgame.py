"""Which step to make once every card is known."""

from functools import lru_cache

from tutor.search import bits
from tutor.search.beam import shortest
from tutor.search.engine import COMPILED
from tutor.search.position import Position
from tutor.search.situation import Situation
from tutor.search.solver import Solver
from tutor.search.steps import stepper

_NODES = 200_000 if COMPILED else 10_000
_WIDTH = 4 if COMPILED else 1


@lru_cache(maxsize=256)
def winning_steps(situation: Situation) -> tuple[tuple[Position, int], ...] | None:
    """The steps that are proved to win, each with the cost of the rest. None if the solver cannot tell."""
    deal, position = situation.open()
    solver = Solver(deal)
    verdict = solver.decide(position, _NODES)
    if verdict != bits.WON:
        return None if verdict == bits.OPEN else ()
    costs = [(step, _cost(Situation.of(deal, step))) for step in stepper().steps(deal, position, False)]
    found = tuple((step, cost) for step, cost in costs if cost is not None)
    return found or tuple((step, 0) for step in solver.line(position)[:1])


@lru_cache(maxsize=1024)
def _cost(situation: Situation) -> int | None:
    deal, position = situation.open()
    solver = Solver(deal)
    if solver.decide(position, _NODES // 100) != bits.WON:
        return None
    line = shortest(solver, position, _WIDTH, bool)
    return line.cost if line else None
