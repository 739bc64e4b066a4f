# cython: language_level=3, annotation_typing=False
"""Games that the planner plays alone, and what the network can learn from each."""

import random
from array import array

from tutor.search.core import bits
from tutor.search.core.advances import advance_finder
from tutor.search.core.network import chance_of
from tutor.search.core.planner import Planner, PlanNode
from tutor.search.core.position import Deal, Position, start
from tutor.search.core.solver import Solver
from tutor.search.core.worlds import filled, showing, shown

TRACE = 0.5  # TD(lambda): the weight of later results against the next plan's value
EXPLORE = 0.02  # the share of plans that are chosen at random
ASIDE = 0.3  # the share of searches that also teach a position on the way
RIVAL = 0.5  # the share that also teach a plan that was not chosen
IN_PASSING = 0.1  # with an open stock, how often a card is played before it is needed, as the hints do
DECIDED, PLAY_ON = 0.005, 0.6  # this near to 0 or 1, a game has this chance of another plan
WORK, MOST, MARGIN = 100, 400, 400

Example = tuple["array[int]", int, float]  # a position's rows, its redeals, and the chance that it should get


class SelfPlay:
    def __init__(self, planner: Planner, draw: int, rng: random.Random) -> None:
        self.examples: list[Example] = []
        self._planner, self._draw, self._rng = planner, draw, rng

    def play(self, redeals: int, take_back: bool, whole_runs: bool) -> None:
        cards = self._rng.sample(range(52), 52)
        columns = [(*[bits.UNKNOWN] * hidden, cards.pop()) for hidden in range(7)]
        # The network judges no position before a free look, so such a game begins after it.
        stock = [cards.pop() if redeals == bits.UNLIMITED else bits.UNKNOWN for _ in range(24)]
        deal = Deal(columns, stock, self._draw, take_back, whole_runs)
        self._play_on(deal, start(deal, 0, 0, 0, 0, redeals), filled(deal, cards, 0))

    def _play_on(self, deal: Deal, position: Position, world: Deal) -> float:
        """The target for the plan that led here."""
        if not position.hidden() and not deal.stock_unknown:
            return float(Solver(deal).search(position, 2000) != bits.LOST)
        ends = self._planner.plans(deal, position, WORK, MOST, MARGIN)
        if not ends:
            self._learn(deal, position, 0.0)
            return 0.0
        best = _best(ends)
        expected = chance_of(best.value)
        if self._rng.random() < ASIDE:
            aside = self._searched_node(best)
            self._learn(deal, aside.position, _backed_up(aside, {}))
        if min(expected, 1 - expected) < DECIDED and self._rng.random() > PLAY_ON:
            return expected
        if position.stock_is_open(deal) and self._rng.random() < IN_PASSING:
            advances = advance_finder().advances(deal, position, False)
            if early := [each for each in advances if each.size < position.size and not each.fetched]:
                self._follow(deal, self._rng.choice(early), world)
                return expected
        if len(ends) > 1 and self._rng.random() < EXPLORE:
            self._follow(deal, self._rng.choice(ends).position, world)
            return expected
        if len(ends) > 1 and self._rng.random() < RIVAL:
            others = [end for end in ends if end is not best]
            self._try(deal, _best(self._rng.choices(others, k=2)).position, world)
        return expected + TRACE * (self._follow(deal, best.position, world) - expected)

    def _follow(self, deal: Deal, end: Position, world: Deal) -> float:
        end.settle()
        seen = showing(deal, end, world)
        chance = self._play_on(seen, shown(seen, end), world)
        self._learn(deal, end, chance)
        return chance

    def _try(self, deal: Deal, end: Position, world: Deal) -> None:
        """Only one card further. It meets the chosen plan's world, so luck says little about their gap."""
        seen = showing(deal, end, world)
        position = shown(seen, end)
        if position.hidden() or seen.stock_unknown:
            best = self._planner.best(seen, position, WORK, MOST, MARGIN)
            self._learn(deal, end, chance_of(best.value) if best else 0.0)
        else:
            self._learn(deal, end, self._play_on(seen, position, world))

    def _learn(self, deal: Deal, position: Position, chance: float) -> None:
        self.examples.append((self._planner.network.rows(deal, position), position.redeals, chance))

    def _searched_node(self, end: PlanNode) -> PlanNode:
        """A position on the way, or beside it. These guide the search, so the network must know them too."""
        node = end
        while node.parent:
            node = node.parent
        while self._rng.random() < 0.7 and (
            searched := [child for child in node.children if child.children is not None]
        ):
            node = self._rng.choice(searched)
        return node


def _best(ends: list[PlanNode]) -> PlanNode:
    best = ends[0]
    for end in ends:
        if end.value - 2 * end.length > best.value - 2 * best.length:
            best = end
    return best


def _backed_up(node: PlanNode, known: dict[PlanNode, float]) -> float:
    if node.children is None:
        return chance_of(node.value)
    if node not in known:
        known[node] = max([_backed_up(child, known) for child in node.children], default=0.0)
    return known[node]
