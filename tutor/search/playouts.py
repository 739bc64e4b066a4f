"""Games that the network plays alone, for finding and proving puzzles.

It plays on positions and without rollouts, which is some thirty times as quick as following the hints.
"""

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

_WORK, _MOST, _MARGIN = 100, 400, SCALE  # the limits of `Planner.plans`


class Playouts:
    """One move, and then the rest of the game, in shuffles of the unseen cards.

    All moves from one view meet the same shuffles, if their seed is the same.
    """

    def __init__(self, view: View, move: Move, seed: int = 0) -> None:
        self._rollouts = Rollouts(*plan_end(view.after(move)).thaw(), to_the_end=True, first_seed=seed << 16)
        self._wins: list[bool] = []
        self._batches = 0

    def wins(self, shuffles: int) -> list[bool]:
        """Whether the game is won, for each of the first so many shuffles."""
        while len(self._wins) < shuffles:
            with one_at_a_time:
                self._wins += [result == 1 for result in self._rollouts.batch(self._batches)[0]]
            self._batches += 1
        return self._wins[:shuffles]


def foundation_choices(table: Table, gap: float, fewest_hidden: int) -> Iterator[Table]:
    """Plays the game, and yields the rare tables at which a foundation move matters.

    At each, a column's card should not go up, or the best plan takes a card back, and the wrong choice costs
    at least `gap` of the chance. It stops once fewer than `fewest_hidden` cards are face down.
    """
    world, _ = position_of(table)
    deal, position = position_of(table.view())
    planner = planner_for(deal, position)
    waiting: list[Position] = []  # advances that are not yet made on `table`, since that is slow
    while position.hidden() >= fewest_hidden:
        with one_at_a_time:
            best = planner.best(deal, position, _WORK, _MOST, _MARGIN)
            if best is None or chance_of(best.value) < gap / 3:
                return
            steps = list(_steps(best, chance_of(best.value) - gap))
        for advance, matters in steps:
            if matters:
                table, waiting = reduce(_after_advance, waiting, table), []
                yield _drawn_to(table, advance) if advance.fetched else table
            waiting.append(advance)
        deal = showing(deal, best.position, world)
        position = shown(deal, best.position)


def _steps(end: PlanNode, poor: float) -> Iterator[tuple[Position, bool]]:
    """The plan's advances, each with whether a foundation choice there drops the chance below `poor`."""
    if (node := end.parent) is None:
        return
    yield from _steps(node, poor)
    worse = [child.position for child in node.children or () if chance_of(_best_value(child)) < poor]
    rises = any(other.to_home and node.position.locked >> other.card & 1 for other in worse)
    yield end.position, rises or bool(worse and end.position.fetched)


def _best_value(node: PlanNode, depth: int = 2) -> int:
    """The best value that the search found, so many advances below the node."""
    children = node.children if depth else None
    return max(_best_value(child, depth - 1) for child in children) if children else node.value


def _drawn_to(table: Table, advance: Position) -> Table:
    """The table after the draws with which the advance begins."""
    moves = moves_for(table.view(), [advance])[0]
    return reduce(Table.after, takewhile(lambda move: move.turns_stock, moves), table)


def _after_advance(table: Table, advance: Position) -> Table:
    """The table after the advance. With free redeals, a look goes through the whole stock."""
    if not advance.looking:
        return reduce(Table.after, moves_for(table.view(), [advance])[0], table)
    while move := table.stock_move:
        done = table.stock_seen if table.rules.passes is None else len(table.waste) == advance.waste
        if done:
            break
        table = table.after(move)
    return table
