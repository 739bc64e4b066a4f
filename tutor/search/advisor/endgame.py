"""Which advance to make once every card is known."""

from functools import lru_cache
from typing import NamedTuple

from tutor.search.advisor.frozen import FrozenPosition
from tutor.search.core import bits
from tutor.search.core.advances import advance_finder
from tutor.search.core.position import COMPILED, Position
from tutor.search.solver.beam import shortest
from tutor.search.solver.depth_first import Solver

_NODES = 200_000 if COMPILED else 10_000
_WIDTH = 4 if COMPILED else 1


class WinningAdvance(NamedTuple):
    advance: Position
    moves_after: int  # in a short win


@lru_cache(maxsize=256)
def winning_advances(frozen: FrozenPosition) -> tuple[WinningAdvance, ...] | None:
    """The advances that are proved to win. None if the solver cannot tell whether there are any."""
    deal, position = frozen.thaw()
    solver = Solver(deal)
    verdict = solver.decide(position, _NODES)
    if verdict != bits.WON:
        return None if verdict == bits.OPEN else ()
    advances = advance_finder().advances(deal, position, False)
    lengths = [(advance, _length(FrozenPosition.of(deal, advance))) for advance in advances]
    found = tuple(WinningAdvance(advance, length) for advance, length in lengths if length is not None)
    # If every advance is too hard for the short searches, the solver's own line still wins.
    return found or tuple(WinningAdvance(advance, 0) for advance in solver.line(position)[:1])


@lru_cache(maxsize=1024)
def _length(frozen: FrozenPosition) -> int | None:
    deal, position = frozen.thaw()
    solver = Solver(deal)
    if solver.decide(position, _NODES // 100) != bits.WON:
        return None
    trail = shortest(solver, position, _WIDTH)
    return trail.cost + 52 - bits.count(frozen.home) if trail else None
