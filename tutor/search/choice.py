"""Which plan to follow while cards are hidden: the network's order, with the close calls looked into."""

from functools import lru_cache
from typing import NamedTuple

from tutor.search import bits
from tutor.search.engine import COMPILED
from tutor.search.lookahead import chance_of, expected, planner_for
from tutor.search.network import SCALE
from tutor.search.planner import Node
from tutor.search.position import Position
from tutor.search.situation import Situation


class Effort(NamedTuple):
    work: int  # positions for the planner
    most: int
    # For each further card to look ahead: how many plans, and how far behind the best they may be.
    rounds: tuple[tuple[int, float], ...]


QUICK = Effort(300, 1000, ()) if COMPILED else Effort(60, 200, ())
FULL = Effort(1000, 5000, ((6, 0.06),)) if COMPILED else Effort(250, 800, ())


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
    close = len(ends)
    for depth, (count, gap) in enumerate(effort.rounds, 1):
        close = sum(merit(end) > merit(ends[0]) - gap for end in ends[: min(count, close)])
        if close < 2:
            break
        before = chances[ends[0]]
        for end in ends[:close]:
            chances[end] = expected(Situation.of(deal, end.position), depth)
        ends[:close] = sorted(ends[:close], key=merit, reverse=True)
        for end in ends[close:]:
            chances[end] = max(chances[end] + chances[ends[0]] - before, 0.0)
    return tuple(Option(tuple(end.steps()), min(chances[end], chances[ends[0]])) for end in ends[:12])


def _habit_bonus(end: Node) -> float:
    """Among plans that are about as good: turn a card, in the longest column, with few other steps."""
    position = end.position
    turns = 0.002 + 0.0002 * position.depth(position.turning - 1) if position.turning else 0.0
    return turns - 0.001 * end.length
