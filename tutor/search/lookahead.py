"""A closer look at a plan: how play would go on, for some cards further, in many worlds.

The player inside a world does not see it: each card becomes known to the planner only as it shows.
"""

import math
import random
from functools import cache, lru_cache

from tutor.search import bits, weight_files
from tutor.search.chance import filled, showing, shown, unknown_cards
from tutor.search.network import SCALE, Network
from tutor.search.planner import Planner
from tutor.search.position import Deal, Position
from tutor.search.situation import Situation
from tutor.search.solver import Solver

CFG = dict(work=60, most=200, margin=SCALE // 2, depth=3, hop=0, nodes=300)


def chance_of(value: int) -> float:
    return 1 / (1 + math.exp(-value / SCALE))


def planner_for(deal: Deal, position: Position) -> Planner:
    return _planner(weight_files.name_for(deal.draw, position.redeals != bits.UNLIMITED))


@cache
def _planner(name: str) -> Planner:
    return Planner(Network(weight_files.read(name)))


class Outcome:
    """What the planner would do once some cards have shown, and the outcomes of that met so far."""

    def __init__(self, deal: Deal, end: Position | None, chance: float) -> None:
        self.deal, self.end, self.chance = deal, end, chance
        self._next: dict[object, Outcome] = {}

    def next(self, world: Deal) -> "Outcome":
        if self.end is None:
            return self
        deal = showing(self.deal, self.end, world)
        key = deal.columns[self.end.turning - 1] if self.end.turning else tuple(deal.stock)
        if key not in self._next:
            self._next[key] = _best(deal, shown(deal, self.end))
        return self._next[key]


def _best(deal: Deal, position: Position) -> Outcome:
    if not position.hidden() and bits.UNKNOWN not in deal.stock:
        return Outcome(deal, None, float(Solver(deal).search(position, 1000) != bits.LOST))
    best = planner_for(deal, position).best(deal, position, CFG["work"], CFG["most"], CFG["margin"])
    return Outcome(deal, best.position, chance_of(best.value)) if best else Outcome(deal, None, 0.0)


class Trial:
    """The end of one plan, tried in batches of worlds. All plans from one table meet the same worlds."""

    def __init__(self, end: Situation) -> None:
        deal, position = end.open()
        self._cards = unknown_cards(deal, position)
        self._start = Outcome(deal, position, 0.0)
        self._batches: list[list[float]] = []

    def batch(self, number: int) -> list[float]:
        while len(self._batches) <= number:
            cards = random.Random(len(self._batches)).sample(self._cards, len(self._cards))
            # Rotating one shuffle puts each card in each place once, which takes out much of the luck.
            worlds = [filled(self._start.deal, cards[turn:] + cards[:turn]) for turn in range(len(cards) or 1)]
            self._batches.append([self._play(world) for world in worlds])
        return self._batches[number]

    def _play(self, world: Deal) -> float:
        outcome = self._start
        for _ in range(CFG["depth"]):
            outcome = outcome.next(world)
        if not CFG["hop"]:
            return outcome.chance
        p = self._start.end.copy()
        if p.turning:
            p.turn_up(world, p.turning - 1)
        p.looking = False
        v = Solver(world).decide(p, CFG["nodes"])
        return (1 - CFG["hop"]) * outcome.chance + CFG["hop"] * (v == 1)


@lru_cache(maxsize=64)
def trial(end: Situation) -> Trial:
    return Trial(end)
