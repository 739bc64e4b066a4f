"""Short wins: a beam search that keeps only positions which the solver proves to be won.

Every win sends 52 cards home and frees each dealt card once. So a line is longer than another by its *cost*:
draws, moves onto columns, and cards fetched back from home, which must also return there.
"""

from collections.abc import Callable

from tutor.search.core import bits
from tutor.search.core.advances import stepper
from tutor.search.core.position import Position
from tutor.search.solver.depth_first import Solver

_PROOF_NODES = 150


class Line:
    def __init__(self, position: Position, before: "Line | None") -> None:
        self.position = position
        self.before = before
        self.cost: int = 0
        if before is not None:
            fetched = bits.count(position.shifted)
            self.cost = before.cost + position.draws + (not position.to_home) + 2 * fetched

    def steps(self) -> list[Position]:
        return [] if self.before is None else [*self.before.steps(), self.position]


def shortest(
    solver: Solver, position: Position, width: int, give_up: Callable[[], bool] | None = None
) -> Line | None:
    """The cheapest win found. Lines compete with those that have freed as many cards."""
    by_freed: list[dict[int, Line]] = [{} for _ in range(53)]
    by_freed[bits.count(position.freed)][position.key()] = Line(position, None)
    for freed in range(52):
        if give_up and give_up():
            return None
        for line in _best_won(solver, by_freed[freed], width):
            _extend(solver, line, freed, by_freed)
    return min(by_freed[52].values(), key=_cost, default=None)


def _cost(line: Line) -> int:
    return line.cost


def _best_won(solver: Solver, lines: dict[int, Line], width: int) -> list[Line]:
    per_stock_card = 20 if solver.deal.draw == 1 else 12
    ranked = []
    for key, line in lines.items():
        # In tenths of a move: stock cards cost draws, and buried cards hold everything up.
        ahead = (
            per_stock_card * line.position.size + 9 * line.position.hidden() - bits.count(line.position.home)
        )
        ranked.append((10 * line.cost + ahead, key))
    ranked.sort()
    kept: list[Line] = []
    for _, key in ranked:
        line = lines[key]
        if solver.search(line.position, _PROOF_NODES) == bits.WON:
            kept.append(line)
            if len(kept) == width:
                break
    return kept


def _extend(solver: Solver, line: Line, freed: int, by_freed: list[dict[int, Line]]) -> None:
    for step in stepper().steps(solver.deal, line.position, False):
        longer = Line(step, line)
        if bits.count(step.freed) == freed:  # a safe card that was loose already
            _extend(solver, longer, freed, by_freed)
            continue
        rivals = by_freed[bits.count(step.freed)]
        rival = rivals.get(step.key())
        if rival is None or longer.cost < rival.cost:
            rivals[step.key()] = longer
