"""Which plan to follow while cards are hidden: the network's order, with the close calls looked into."""

from functools import lru_cache
from typing import NamedTuple

from tutor.search import bits
from tutor.search.engine import COMPILED
from tutor.search.lookahead import chance_of, planner_for, trial
from tutor.search.network import SCALE
from tutor.search.planner import Node
from tutor.search.position import Position
from tutor.search.situation import Situation


class Effort(NamedTuple):
    work: int  # positions for the planner
    most: int
    worlds: int  # for trying out close plans, all together
    gap: float = 0.06
    count: int = 5
    z: float = 1.5
    prior: float = 10


QUICK = Effort(300, 1000, 0) if COMPILED else Effort(60, 200, 0)
FULL = Effort(1000, 5000, 300) if COMPILED else Effort(250, 800, 0)


class Option(NamedTuple):
    steps: tuple[Position, ...]
    chance: float


@lru_cache(maxsize=256)
def options(situation: Situation, effort: Effort) -> tuple[Option, ...]:
    """The best first. There are none if no card can show any more."""
    deal, position = situation.open()
    ends = planner_for(deal, position).plans(deal, position, effort.work, effort.most, 2 * SCALE)
    chances = {end: chance_of(end.value) for end in ends}

    def merit(end: Node) -> float:
        return chances[end] + _habit_bonus(end)

    ends.sort(key=merit, reverse=True)
    close = [end for end in ends[: effort.count] if merit(end) > merit(ends[0]) - effort.gap]
    if len(close) > 1 and effort.worlds:
        first = chances[ends[0]]
        trials = {end: trial(Situation.of(deal, end.position)) for end in close}
        results = {end: [] for end in close}
        static = dict(chances)
        spent = number = 0
        while len(close) > 1 and spent < effort.worlds and number < 24:
            for end in close:
                batch = trials[end].batch(number)
                results[end] += batch
                spent += len(batch)
                chances[end] = (sum(results[end]) + effort.prior * static[end]) / (len(results[end]) + effort.prior)
            number += 1
            close.sort(key=merit, reverse=True)
            best = close[0]
            def contends(end):
                d = [a - b for a, b in zip(results[best], results[end])]
                n = len(d); m = sum(d) / n
                se = ((sum((x - m) ** 2 for x in d) + 0.01) / n / n) ** 0.5
                return merit(best) - merit(end) < effort.z * se - 0.002
            close = [best] + [end for end in close[1:] if contends(end)]
        ends.sort(key=lambda end: (end is close[0], end in trials, merit(end)), reverse=True)
    return tuple(Option(tuple(end.steps()), min(chances[end], chances[ends[0]])) for end in ends[:12])


def _habit_bonus(end: Node) -> float:
    """Among plans that are about as good: turn a card, in the longest column, with few other steps."""
    position = end.position
    turns = 0.002 + 0.0002 * position.depth(position.turning - 1) if position.turning else 0.0
    return turns - 0.001 * end.length
