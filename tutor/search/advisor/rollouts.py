"""Rollouts, a closer look at a plan: how play would go on, for a few more cards, in many worlds.

The player inside a world does not see it. Each card becomes known to the planner only as it shows, so turning
a card early earns something and a hidden risk costs something, as in the real game.
"""

from functools import cache, lru_cache

from tutor.search.advisor.frozen import FrozenPosition
from tutor.search.advisor.planner import Planner
from tutor.search.advisor.worlds import showing, shown, worlds
from tutor.search.core import bits
from tutor.search.core.position import Deal, Position
from tutor.search.network import weight_files
from tutor.search.network.inference import SCALE, Network, chance_of
from tutor.search.solver.depth_first import Solver

_SHOWINGS, _SHOWINGS_IF_LIMITED = 4, 12  # how far a world is played; a pass limit shows its effects later
_WHOLE_GAME = 100  # more plans than any game has
_WORK, _MOST, _MARGIN = 80, 200, 3 * SCALE // 4  # for each plan inside a world
_NODES = 1000  # for the solver, once a world has shown every card


def planner_for(deal: Deal, position: Position) -> Planner:
    return _planner(weight_files.name_for(deal.draw, position.redeals != bits.UNLIMITED))


@cache
def _planner(name: str) -> Planner:
    return Planner(Network(weight_files.read(name)))


class _Branch:
    """The planner's choice once some cards have shown, and what has come of that choice so far."""

    def __init__(self, deal: Deal, end: Position | None, chance: float) -> None:
        self.deal, self.end, self.chance = deal, end, chance
        self.later: _Branch | None = None  # the latest branch from this one; the others follow it
        self.sibling: _Branch | None = None


class Rollouts:
    """The end of one plan, tried in batches of worlds. All plans from one table meet the same worlds."""

    def __init__(self, end: FrozenPosition, to_the_end: bool = False, first_seed: int = 0) -> None:
        deal, position = end.thaw()
        self._planner = planner_for(deal, position)
        showings = _SHOWINGS if end.redeals == bits.UNLIMITED else _SHOWINGS_IF_LIMITED
        self._showings = _WHOLE_GAME if to_the_end else showings
        self._averages = end.redeals != bits.UNLIMITED and not to_the_end
        self._deal, self._end, self._first_seed = deal, position, first_seed
        self._start = _Branch(deal, position, 0.0)
        self._work = 0
        self._batches: list[tuple[list[float], int]] = []

    def batch(self, number: int) -> tuple[list[float], int]:
        """The chance in each world, and the work that it first took, so that memory changes no decision."""
        while len(self._batches) <= number:
            self._work = 0
            seed = self._first_seed + len(self._batches)
            chances = [self._play(world) for world in worlds(self._deal, self._end, seed)]
            self._batches.append((chances, self._work))
        return self._batches[number]

    def _play(self, world: Deal) -> float:
        """Early estimates hold less luck and late ones less error, so a long rollout gives their average."""
        branch, total, left = self._start, 0.0, self._showings
        while left and branch.end is not None:
            end = branch.end
            deal = showing(branch.deal, end, world)
            later = branch.later
            while later is not None and not later.deal.equals(deal):
                later = later.sibling
            if later is None:
                later = self._choose(deal, shown(deal, end))
                later.sibling, branch.later = branch.later, later
            branch, total, left = later, total + later.chance, left - 1
            self._work += 2
        return (total + left * branch.chance) / self._showings if self._averages else branch.chance

    def _choose(self, deal: Deal, position: Position) -> _Branch:
        if not position.hidden() and not deal.stock_unknown:
            solver = Solver(deal)
            verdict = solver.search(position, _NODES)
            self._work += solver.nodes // 4
            return _Branch(deal, None, float(verdict != bits.LOST))
        before = self._planner.work
        best = self._planner.best(deal, position, _WORK, _MOST, _MARGIN)
        self._work += self._planner.work - before
        return _Branch(deal, best.position, chance_of(best.value)) if best else _Branch(deal, None, 0.0)


@lru_cache(maxsize=48)
def rollouts_from(end: FrozenPosition) -> Rollouts:
    return Rollouts(end)
