"""Short wins: a beam search that keeps only positions which the solver proves to be won.

A *trail* is the advances so far. Every win sends 52 cards home and frees each dealt card once, so trails
differ only by their *cost*: draws, moves onto columns, and cards fetched back from home, which must also
return there.
"""

from collections.abc import Callable

from tutor.search.core import bits
from tutor.search.core.advances import advance_finder
from tutor.search.core.position import Position
from tutor.search.solver.depth_first import Solver

_PROOF_NODES = 150


class Trail:
    def __init__(self, position: Position, before: "Trail | None") -> None:
        self.position = position
        self.before = before
        self.cost: int = 0
        if before is not None:
            fetched = bits.count(position.fetched)
            self.cost = before.cost + position.draws + (not position.to_home) + 2 * fetched

    def advances(self) -> list[Position]:
        return [] if self.before is None else [*self.before.advances(), self.position]


def shortest(
    solver: Solver, position: Position, width: int, give_up: Callable[[], bool] | None = None
) -> Trail | None:
    """The cheapest win found. Trails compete with those that have freed as many cards."""
    by_freed: list[dict[int, Trail]] = [{} for _ in range(53)]
    by_freed[bits.count(position.freed)][position.key()] = Trail(position, None)
    for freed in range(52):
        if give_up and give_up():
            return None
        for trail in _best_won(solver, by_freed[freed], width):
            _extend(solver, trail, freed, by_freed)
    return min(by_freed[52].values(), key=_cost, default=None)


def _cost(trail: Trail) -> int:
    return trail.cost


def _best_won(solver: Solver, trails: dict[int, Trail], width: int) -> list[Trail]:
    per_stock_card = 20 if solver.deal.draw == 1 else 12
    ranked = []
    for key, trail in trails.items():
        # In tenths of a move: stock cards cost draws, and buried cards hold everything up.
        ahead = (
            per_stock_card * trail.position.size
            + 9 * trail.position.hidden()
            - bits.count(trail.position.home)
        )
        ranked.append((10 * trail.cost + ahead, key))
    ranked.sort()
    kept: list[Trail] = []
    for _, key in ranked:
        trail = trails[key]
        if solver.search(trail.position, _PROOF_NODES) == bits.WON:
            kept.append(trail)
            if len(kept) == width:
                break
    return kept


def _extend(solver: Solver, trail: Trail, freed: int, by_freed: list[dict[int, Trail]]) -> None:
    for advance in advance_finder().advances(solver.deal, trail.position, False):
        longer = Trail(advance, trail)
        if bits.count(advance.freed) == freed:  # a safe card that was loose already
            _extend(solver, longer, freed, by_freed)
            continue
        rivals = by_freed[bits.count(advance.freed)]
        rival = rivals.get(advance.key())
        if rival is None or longer.cost < rival.cost:
            rivals[advance.key()] = longer
