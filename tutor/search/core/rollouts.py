"""How play would go on after a plan, in many worlds: for a few more cards (a rollout), or to the end.

The player inside a world does not see it. Each card becomes known to the planner only as it shows, so turning
a card early earns something and a hidden risk costs something, as in the real game.
"""

from functools import cache
from statistics import fmean

from tutor.search.core import bits, weight_files
from tutor.search.core.advances import advance_finder
from tutor.search.core.network import SCALE, Network, chance_of
from tutor.search.core.planner import Planner
from tutor.search.core.position import Deal, Position
from tutor.search.core.solver import Solver
from tutor.search.core.worlds import showing, shown, turnings, with_stock_of, worlds

_WORK, _MOST, _MARGIN = 80, 200, 3 * SCALE // 4  # for each plan inside a world
_LUCK_THAT_LASTS = 0.8  # of what a card seems to bring at first sight
_NODES = 1000  # for the solver, once a world has shown every card
_WORK_TO_THE_END = 40  # for each plan of a whole game
_AS_GOOD_AS_WON = 0.99


def planner_for(deal: Deal, position: Position) -> Planner:
    """The one planner with the network for these rules."""
    limited = position.redeals != bits.UNLIMITED
    return _planner(weight_files.name_for(deal.draw, limited, deal.has_house_rule()))


@cache
def _planner(name: str) -> Planner:
    return Planner(Network(weight_files.read(name)))


def _showings(deal: Deal, position: Position) -> int:
    """For how many new cards a world is played. More would add more noise than they remove error."""
    if position.stock_is_open(deal):
        return 4
    return 6 if position.redeals == bits.UNLIMITED or deal.stock_unknown else 16


class _Branch:
    """The planner's choice once some cards have shown, and what has come of that choice so far."""

    def __init__(self, deal: Deal, end: Position | None, chance: float) -> None:
        self.deal, self.end, self.chance = deal, end, chance
        self.luck = 0.0  # how much better the last card was than the average one
        self.average = -1.0  # the network's chance after the average next card, once it is needed
        self.later: _Branch | None = None  # the latest branch from this one; the others follow it
        self.sibling: _Branch | None = None


class Rollouts:
    """The end of one plan, tried in batches of worlds. All plans from one table meet the same worlds."""

    def __init__(self, deal: Deal, position: Position) -> None:
        self._planner = planner_for(deal, position)
        self._showings = _showings(deal, position)
        # Under a pass limit plans are so few that more worlds are cheaper than weighing the luck of each.
        self._weighs_luck = position.redeals == bits.UNLIMITED
        self._deal, self._end = deal, position
        self._start = _Branch(deal, position, 0.0)
        self._work = 0
        self._batches: list[tuple[list[float], int]] = []
        # Every batch needs this step. Taken at once, it counts towards the work of none.
        self.one_card_on = self._average_one_card_on(), self._work

    def batch(self, number: int) -> tuple[list[float], int]:
        """The chance in each world of a batch, and the work that it took.

        A batch is played once and kept. It reports the same work each time, so caching changes no decision.
        """
        while len(self._batches) <= number:
            self._work = 0
            chances = [self._play(world) for world in worlds(self._deal, self._end, len(self._batches))]
            self._batches.append((chances, self._work))
        return self._batches[number]

    def _average_one_card_on(self) -> float:
        batch = worlds(self._deal, self._end, 0)
        return fmean([self._next(self._start, self._end, world).chance for world in batch])

    def _play(self, world: Deal) -> float:
        """The chance in one world: the average of the network's estimates along the way, but for the first.

        Early estimates hold less luck, and late ones less error.
        """
        branch, luck, total = self._start, 0.0, 0.0
        for number in range(self._showings):
            if branch.end is not None:
                branch = self._next(branch, branch.end, world)
                luck += branch.luck
            if number:
                total += branch.chance - luck
        return total / (self._showings - 1)

    def _next(self, branch: _Branch, end: Position, world: Deal) -> _Branch:
        """The branch after the next card shows. Worlds that have shown the same cards share it."""
        deal, before = showing(branch.deal, end, world), self._planner.work
        later = branch.later
        while later is not None and not later.deal.equals(deal):
            later = later.sibling
        if later is None:
            later = self._choose(deal, shown(deal, end))
            later.sibling, branch.later = branch.later, later
            if self._weighs_luck and end.turning:
                later.luck = self._luck(branch, end, deal)
        self._work += self._planner.work - before + 2
        return later

    def _luck(self, branch: _Branch, end: Position, seen: Deal) -> float:
        """How much better the card that turned up is than the average of all that could have.

        Over all those cards this adds up to zero, even if the network's values are wrong. So subtracting it
        removes noise and favours no plan.
        """
        if branch.average < 0:
            deals, total = turnings(branch.deal, end), 0.0
            for other in deals:
                total += self._at_first_sight(other, end)
            branch.average = total / len(deals)
        return _LUCK_THAT_LASTS * (self._at_first_sight(seen, end) - branch.average)

    def _at_first_sight(self, seen: Deal, end: Position) -> float:
        return chance_of(self._planner.value(seen, shown(seen, end)))

    def _choose(self, deal: Deal, position: Position) -> _Branch:
        """The planner's next plan and its chance, or the solver's verdict if every card is known."""
        if not position.hidden() and not deal.stock_unknown:
            solver = Solver(deal)
            verdict = solver.search(position, _NODES)
            self._work += solver.nodes // 4
            return _Branch(deal, None, float(verdict != bits.LOST))
        best = self._planner.best(deal, position, _WORK, _MOST, _MARGIN)
        return _Branch(deal, best.position, chance_of(best.value)) if best else _Branch(deal, None, 0.0)


def play_out(deal: Deal, position: Position, world: Deal) -> tuple[bool, list[Position], int]:
    """Plays from a plan's end to the end of the game. Returns whether it is won, the advances, and the work.

    A game that is as good as won is cut short. A lost one goes on while any card can move, as the hints do.
    """
    planner = planner_for(deal, position)
    advances: list[Position] = []
    started = planner.work
    if position.redeals == bits.UNLIMITED:  # a free look would show the stock soon, and costs much work
        deal = with_stock_of(deal, world)
    while True:
        deal = showing(deal, position, world)
        position = shown(deal, position)
        if not position.hidden() and not deal.stock_unknown:
            solver = Solver(deal)
            verdict = solver.search(position, _NODES)
            if verdict == bits.LOST:
                break
            advances += solver.line(position) if verdict == bits.WON else []
            return True, advances, planner.work - started
        best = planner.best(deal, position, _WORK_TO_THE_END, _MOST, _MARGIN)
        if best is None:
            break
        advances += best.advances()
        if chance_of(best.value) > _AS_GOOD_AS_WON:
            return True, advances, planner.work - started
        position = best.position
    return False, advances + _last_advances(world, position), planner.work - started


def _last_advances(world: Deal, position: Position) -> list[Position]:
    """The advances that are left in a lost game, those to home first."""
    made: list[Position] = []
    while advances := advance_finder().advances(world, position, False):
        position = min(advances, key=_is_to_column)
        position.settle()
        made.append(position)
    return made


def _is_to_column(advance: Position) -> bool:
    return not advance.to_home
