"""Games that the planner plays alone, and what the network can learn from each."""

import random
from array import array
from typing import NamedTuple

from tutor.search.advisor.planner import Planner, PlanNode
from tutor.search.advisor.worlds import filled, showing, shown
from tutor.search.core import bits
from tutor.search.core.position import Deal, Position, start
from tutor.search.network.inference import chance_of
from tutor.search.solver.depth_first import Solver

TRACE = 0.4  # TD(lambda): the weight of later results against the next plan's value
EXPLORE = 0.02  # the share of plans that are chosen at random
WORK, MOST, MARGIN = 100, 400, 400


class Example(NamedTuple):
    rows: "array[int]"
    head: int
    chance: float


def play(planner: Planner, draw: int, redeals: int, rng: random.Random, examples: list[Example]) -> float:
    """Plays one game, adds its examples, and returns 1 for a win and 0 for a loss."""

    def learn(deal: Deal, position: Position, chance: float) -> None:
        if redeals != bits.UNLIMITED or not deal.stock_unknown:  # the network judges none before a free look
            examples.append(Example(planner.network.rows(deal, position), min(position.redeals, 3), chance))

    cards = iter(rng.sample(range(52), 52))
    columns = [(*[bits.UNKNOWN] * hidden, next(cards)) for hidden in range(7)]
    deal = Deal(columns, [bits.UNKNOWN] * 24, draw)
    world = filled(deal, cards)
    position = start(deal, 0, 0, 0, redeals)
    history = []
    while (result := _result(deal, position)) is None:
        ends = planner.plans(deal, position, WORK, MOST, MARGIN)
        if not ends:
            result = 0.0
            learn(deal, position, result)
            break
        best = max(ends, key=lambda end: end.value - 2 * end.length)
        chosen = rng.choice(ends) if rng.random() < EXPLORE else best
        history.append((deal, chosen, chance_of(best.value), chosen is best))
        if rng.random() < 0.4 and (aside := _searched_node(best, rng)):
            learn(deal, aside.position, _backed_up(aside, {}))
        deal = showing(deal, chosen.position, world)
        position = shown(deal, chosen.position)
    target = result
    for deal, end, expected, greedy in reversed(history):
        learn(deal, end.position, target)
        target = expected + TRACE * (target - expected) if greedy else expected
    return result


def _result(deal: Deal, position: Position) -> float | None:
    if position.hidden() or deal.stock_unknown:
        return None
    return float(Solver(deal).search(position, 2000) != bits.LOST)


def _searched_node(end: PlanNode, rng: random.Random) -> PlanNode | None:
    """A position on the way, or beside it. These guide the search, so the network has to know them too."""
    node = end
    while node.parent:
        node = node.parent
    while (
        searched := [child for child in node.children or () if child.children is not None]
    ) and rng.random() < 0.7:
        node = rng.choice(searched)
    return node


def _backed_up(node: PlanNode, known: dict[PlanNode, float]) -> float:
    if node.children is None:
        return chance_of(node.value)
    if node not in known:
        known[node] = max((_backed_up(child, known) for child in node.children), default=0.0)
    return known[node]
