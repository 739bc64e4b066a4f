"""The chance of winning after a plan: the average, over the cards that it may show, of the best next plan."""

import math
import random
from functools import cache, lru_cache

from tutor.search import bits, weight_files
from tutor.search.chance import show, unknown_cards
from tutor.search.network import SCALE, Network
from tutor.search.planner import Node, Planner
from tutor.search.position import Deal, Position
from tutor.search.situation import Situation
from tutor.search.solver import Solver

CFG = dict(work=100, most=300, margin=SCALE // 2, draws=24, second=2, gap=0.03)


def chance_of(value: int) -> float:
    return 1 / (1 + math.exp(-value / SCALE))


def planner_for(deal: Deal, position: Position) -> Planner:
    return _planner(weight_files.name_for(deal.draw, position.redeals != bits.UNLIMITED))


@cache
def _planner(name: str) -> Planner:
    return Planner(Network(weight_files.read(name)))


@lru_cache(maxsize=4096)
def expected(end: Situation, depth: int) -> float:
    """Looking `depth` new cards ahead."""
    return _expected(*end.open(), depth)


def _expected(deal: Deal, position: Position, depth: int) -> float:
    cards = unknown_cards(deal, position)
    if position.turning:
        outcomes = [[card] for card in cards]
    elif position.looking:
        rng = random.Random(len(cards))
        outcomes = [rng.sample(cards, len(cards)) for _ in range(CFG["draws"])]
    else:
        outcomes = [[]]
    return sum(_best(*show(deal, position, iter(shown)), depth - 1) for shown in outcomes) / len(outcomes)


def _best(deal: Deal, position: Position, depth: int) -> float:
    if not position.hidden() and bits.UNKNOWN not in deal.stock:
        return float(Solver(deal).search(position, 1000) != bits.LOST)
    ends = planner_for(deal, position).plans(deal, position, CFG["work"], CFG["most"], CFG["margin"])
    if not ends:
        return 0.0
    ends.sort(key=_value, reverse=True)
    top = chance_of(ends[0].value)
    if not depth:
        return top
    close = [end for end in ends[: CFG["second"]] if chance_of(end.value) > top - CFG["gap"]]
    return max(_expected(deal, end.position, depth) for end in close)


def _value(end: Node) -> int:
    return end.value
