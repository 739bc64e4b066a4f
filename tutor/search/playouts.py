"""Playouts: a move, and then the whole game by the network alone, in shuffles of the unseen cards."""

from collections.abc import Iterator
from functools import reduce
from itertools import takewhile

from tutor.rules import Move, Table, View
from tutor.search.bridge import moves_for, position_of
from tutor.search.core.network import SCALE, chance_of
from tutor.search.core.planner import PlanNode
from tutor.search.core.position import Position
from tutor.search.core.rollouts import Rollouts, planner_for
from tutor.search.core.worlds import showing, shown
from tutor.search.hints import one_at_a_time, plan_end


class Playouts:
    """All moves from one view meet the same shuffles, if their seed is the same."""

    def __init__(self, view: View, move: Move, seed: int = 0) -> None:
        self._rollouts = Rollouts(*plan_end(view.after(move)).thaw(), to_the_end=True, first_seed=seed << 16)
        self._wins: list[bool] = []
        self._batches = 0

    def wins(self, shuffles: int) -> list[bool]:
        """For each of the first so many shuffles."""
        while len(self._wins) < shuffles:
            with one_at_a_time:
                self._wins += [result == 1 for result in self._rollouts.batch(self._batches)[0]]
            self._batches += 1
        return self._wins[:shuffles]


# Skimming a game for the rare tables at which much hangs on a card's going up or coming back.
#
# The network plays alone, on positions, which is some thirty times as quick as following the hints.


_WORK, _MOST, _MARGIN = 100, 400, SCALE


def foundation_choices(table: Table, gap: float, fewest_hidden: int) -> Iterator[Table]:
    """Where a column's card should not go up, or the best plan takes one back, by so much of the chance."""
    world, (deal, position) = position_of(table)[0], position_of(table.view())
    planner, waiting = planner_for(deal, position), list[Position]()  # made, but not yet on the table
    while position.hidden() >= fewest_hidden:
        with one_at_a_time:
            best = planner.best(deal, position, _WORK, _MOST, _MARGIN)
            if best is None or chance_of(best.value) < gap / 3:
                return
            steps = list(_steps(best, chance_of(best.value) - gap))
        for advance, matters in steps:
            if matters:
                table, waiting = reduce(_made, waiting, table), []
                yield _drawn_to(table, advance) if advance.fetched else table
            waiting.append(advance)
        deal = showing(deal, best.position, world)
        position = shown(deal, best.position)


def _steps(end: PlanNode, poor: float) -> Iterator[tuple[Position, bool]]:
    """The plan's advances, each with whether such a choice comes before it."""
    if (node := end.parent) is None:
        return
    yield from _steps(node, poor)
    worse = [child.position for child in node.children or () if chance_of(_best_value(child)) < poor]
    rises = any(other.to_home and node.position.locked >> other.card & 1 for other in worse)
    yield end.position, rises or bool(worse and end.position.fetched)


def _best_value(node: PlanNode, depth: int = 2) -> int:
    children = node.children if depth else None
    return max(_best_value(child, depth - 1) for child in children) if children else node.value


def _drawn_to(table: Table, advance: Position) -> Table:
    moves = moves_for(table.view(), [advance])[0]
    return reduce(Table.after, takewhile(lambda move: move.turns_stock, moves), table)


def _made(table: Table, advance: Position) -> Table:
    """A free look goes through the whole stock."""
    if not advance.looking:
        return reduce(Table.after, moves_for(table.view(), [advance])[0], table)
    free = table.rules.passes is None
    while (move := table.stock_move) and (
        not table.stock_seen if free else len(table.waste) != advance.waste
    ):
        table = table.after(move)
    return table
