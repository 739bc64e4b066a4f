"""Which plan the hints follow.

While cards are hidden, it is the likeliest to win, with a bonus for good habits and a charge for trouble. A
*way* is one order in which a plan's advances can be made, and its *trouble* is the moves that it costs the
player. Going round the stock is trouble only where redeals are free: under a pass limit it costs chance
instead, which the network knows.

Once every card is known, the solver tells which advances win, and how soon.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from tutor.search.bridge import FrozenPosition
from tutor.search.core import bits
from tutor.search.core.advances import advance_finder
from tutor.search.core.network import SCALE, chance_of
from tutor.search.core.planner import PlanNode, turns_at_no_cost
from tutor.search.core.position import COMPILED, Deal, Position
from tutor.search.core.rollouts import planner_for
from tutor.search.core.solver import Solver, shortest
from tutor.search.race import Rival, doubt, race


class Effort(NamedTuple):
    """How far to search. It counts positions that the network judges, so no hint depends on a clock."""

    planning: int
    at_most: int  # for planning, while no plan has been found
    rollouts: int


COMPILED_EFFORT, INTERPRETED_EFFORT = Effort(1000, 5000, 24_000), Effort(200, 500, 0)
FULL = COMPILED_EFFORT if COMPILED else INTERPRETED_EFFORT
QUICK = Effort(300, 1000, 0) if COMPILED else Effort(60, 200, 0)

_MARGIN = 2 * SCALE  # the planner leaves aside positions that look this much worse than its best plan
_CONSIDERED = 36  # the most plans whose trouble is counted
_STEP = SCALE // 32  # until then, the value that an advance is taken to cost
_CANDIDATES = 12  # the most that are kept

# What habits add to a plan's chance in an open game. They weigh less as the chance nears 0 or 1.
_PER_ADVANCE, _FOR_A_TURN, _PER_DEPTH = -0.0015, 0.002, 0.0005
_AT_ONCE, _AT_ONCE_AT_NO_COST = 0.006, 0.02
_LEAST_HABIT_WEIGHT = 0.1

_PER_MOVE = {1: 0.0004, 3: 0.002}  # by draw: the share of its chance that a plan may give up to save a move
_FEW_MOVES = 5  # the race ignores a gap in chance that is worth less than so many moves
_LIMITED_WORK = {1: 2, 3: 5}  # by draw: a factor, since a pass limit leaves fewer and harder choices
_IN_PASSING = 0.006  # the share of the chance that taking a card as it comes by may seem to cost

# The estimates are for a player who has only the network. These factors were fitted on the hints' own games.
_ODDS_WITH_ROLLOUTS = {(1, False): 0.9, (1, True): 1.0, (3, False): 1.2, (3, True): 1.2}  # by draw and limit
_ODDS_WITHOUT_TAKE_BACKS = 1.35  # with free redeals; that network also learned the harder game of whole runs

_MOST_ORDERS = 24  # of a plan's advances
# Trouble, in moves:
_PER_FETCH = 2  # a card that comes back from home must also return there
_PER_RETURN = 8  # and it looks foolish if the same plan has just put it up
_PER_STOCK_CARD = 3  # what it takes, on average, to come back for a card that is left in the stock

# For the solver, once every card is known.
_NODES = 200_000 if COMPILED else 10_000
_BEAM_WIDTH = 4 if COMPILED else 1


class Way(NamedTuple):
    """A plan's advances in one order."""

    advances: tuple[Position, ...]
    first_drawn: int | None  # the first card that it takes from the stock
    later_trouble: int  # all that does not depend on the draws and shuttles made so far

    @classmethod
    def of(cls, deal: Deal, root: Position, advances: tuple[Position, ...]) -> "Way":
        stock, free = list(deal.stock()), root.redeals == bits.UNLIMITED
        trouble = sent_home = waste = 0
        first_drawn = None
        for advance in advances:
            card, fetched = advance.card, advance.fetched
            if fetched and advance is not advances[0]:
                trouble += _PER_FETCH * bits.count(fetched) + _PER_RETURN * bits.count(fetched & sent_home)
            if advance.to_home:
                sent_home |= 1 << card
            if free and deal.stock_cards >> card & 1:
                place = stock.index(card)
                if first_drawn is None:
                    first_drawn = card
                else:
                    trouble += _draws(waste, place, len(stock), deal.draw)
                trouble -= _PER_STOCK_CARD
                waste = place
                del stock[place]
        return cls(advances, first_drawn, trouble)

    def usual_trouble(self, deal: Deal) -> float:
        """The trouble from anywhere in the stock: the first card is half a pass away, on average."""
        half_pass = 0 if self.first_drawn is None else deal.size / deal.draw / 2
        return half_pass + _PER_FETCH * bits.count(self.advances[0].fetched) + self.later_trouble

    def trouble(self, deal: Deal, position: Position) -> int:
        """The trouble from this very position.

        A move along the way lowers it by one, and lowers no other way's by more.
        """
        trouble, first = self.later_trouble, self.advances[0]
        if self.first_drawn is not None:
            trouble += _draws(position.waste, deal.stock().index(self.first_drawn), position.size, deal.draw)
        if not first.looking:
            trouble += len(advance_finder().route(deal, position, first)) - 1
        return trouble


def ways_to(end: PlanNode, deal: Deal, root: Position) -> tuple[Way, ...]:
    """The ways to a plan's end. Of those that begin alike, it keeps the one with the least trouble."""
    easiest: dict[object, Way] = {}
    ways = (Way.of(deal, root, order) for order in islice(_orders(end), _MOST_ORDERS))
    for way in sorted(ways, key=lambda way: (way.later_trouble, len(way.advances))):
        easiest.setdefault((way.advances[0].identity(), way.first_drawn), way)
    return tuple(easiest.values())


def _orders(node: PlanNode) -> Iterator[tuple[Position, ...]]:
    """Each run of advances by which the search reached the node."""
    if node.parent is None:
        yield ()
        return
    for parent, advance in [(node.parent, node.position), *node.other_parents]:
        for order in _orders(parent):
            yield *order, advance


def _draws(waste: int, place: int, size: int, draw: int) -> int:
    """The draws, a redeal included, that bring the card at this place of the stock to the top."""
    ahead = place + 1 - waste
    if ahead >= 0 and (ahead % draw == 0 or place + 1 == size):
        return math.ceil(ahead / draw)
    return math.ceil((size - waste) / draw) + 1 + math.ceil((place + 1) / draw)


class Candidate(NamedTuple):
    """A plan that is worth considering."""

    ways: tuple[Way, ...]
    chance: float  # as far as the race could tell
    bonus: float  # for good habits
    overruled: bool  # whether the network liked it better than the one that won the race


class Shortlist(NamedTuple):
    candidates: tuple[Candidate, ...]
    per_move: float  # the chance that one move less is worth


@lru_cache(maxsize=256)
def worth(end: FrozenPosition, effort: Effort) -> float:
    """The chance of winning from a plan's end. It depends neither on the way there nor on other plans."""
    deal, position = end.thaw()
    alone = Rival(end, chance_of(planner_for(deal, position).value(deal, position)))
    if not effort.rollouts:
        return alone.opinion
    if not _awaits_free_look(deal, position):
        alone.try_batch(0)
    odds = _ODDS_WITH_ROLLOUTS[deal.draw, position.redeals != bits.UNLIMITED]
    if not (deal.take_back or deal.whole_runs) and position.redeals == bits.UNLIMITED:
        odds *= _ODDS_WITHOUT_TAKE_BACKS
    chance = min(max(alone.chance(), 0.0), 1.0)  # with its luck taken out, a world may lie beyond
    return odds * chance / (1 + (odds - 1) * chance)


def ranked_ways(
    frozen: FrozenPosition, deal: Deal, position: Position, effort: Effort
) -> list[tuple[Way, float]]:
    """The ways from a position, the best first, each with the chance that it gives up against the best.

    `frozen` is the position's root, for which the plans are rated.
    """
    candidates, per_move = shortlist(frozen, effort)
    rated = [
        (chance + bonus - per_move * way.trouble(deal, position), way, chance)
        for ways, chance, bonus, _ in candidates
        for way in ways
    ]
    rated.sort(key=itemgetter(0), reverse=True)
    return [(way, max(rated[0][2] - chance, 0.0)) for _, way, chance in rated]


def has_hope(frozen: FrozenPosition, effort: Effort) -> bool:
    """False if it is proved that no card can show any more."""
    return _glance(frozen, effort) > 0


def can_be_spared(card: int, before: FrozenPosition, after: FrozenPosition, effort: Effort) -> bool:
    """Whether playing the waste's top card costs less than coming back for it would."""
    candidates = shortlist(before, effort).candidates
    if any(way.first_drawn == card for each in candidates if each.overruled for way in each.ways):
        return False
    if _strands_twin(card, *after.thaw()):
        return False
    chance = _glance(before, effort)
    return _glance(after, effort) > chance - _IN_PASSING * max(chance, _LEAST_HABIT_WEIGHT)


def _strands_twin(card: int, deal: Deal, position: Position) -> bool:
    """Whether the card, just played from an open stock, took the last place of a twin that may need it.

    It could have been had at any time, so it should have waited.
    """
    places = position.open_places(position.home, position.crossed)
    placed = position.fitting(position.home, places) | position.freed
    needy = bits.twins(bits.only(card) & ~position.home) & ~placed & ~deal.stock_cards
    return position.stock_is_open(deal) and needy != 0


@lru_cache(maxsize=256)
def shortlist(frozen: FrozenPosition, effort: Effort) -> Shortlist:
    """The best plans from a position that `has_hope`, each with its chance after the race."""
    deal, root = frozen.thaw()
    ends = planner_for(deal, root).plans(deal, root, effort.planning, effort.at_most, _MARGIN)
    per_move = _PER_MOVE[deal.draw] * max(chance_of(max(end.value for end in ends)), _LEAST_HABIT_WEIGHT)

    def head_start(end: PlanNode, *ways: Way) -> float:
        return _habit_bonus(end) - per_move * min(way.usual_trouble(deal) for way in ways)

    def promise(end: PlanNode) -> tuple[bool, float]:
        first_way = Way.of(deal, root, tuple(end.advances()))
        return _is_risk_free(deal, end), chance_of(end.value) + head_start(end, first_way)

    ends = nlargest(
        _CONSIDERED, ends, key=lambda end: (_is_risk_free(deal, end), end.value - _STEP * end.length)
    )
    ways = {end: ways_to(end, deal, root) for end in sorted(ends, key=promise, reverse=True)[:_CANDIDATES]}
    rivals = {
        end: Rival(FrozenPosition.of(deal, end.position), chance_of(end.value), head_start(end, *ways[end]))
        for end in ways
    }
    first_end, first = next(iter(rivals.items()))
    risk_free = _is_risk_free(deal, first_end)
    if root.redeals == bits.UNLIMITED:
        work, trifle = effort.rollouts, _FEW_MOVES * per_move
    else:
        work, trifle = _LIMITED_WORK[deal.draw] * effort.rollouts, 0.0
    best = first if risk_free or _awaits_free_look(deal, root) else race(list(rivals.values()), work, trifle)

    raced = [rival for rival in rivals.values() if rival.worlds]
    favourite = max(raced, key=lambda rival: rival.estimate() + rival.head_start, default=best)

    def chance(rival: Rival) -> float:
        """The rival's chance, on one scale with the others', although they met different worlds."""
        if risk_free and rival is first:
            return max(other.opinion + _habit_bonus(end) for end, other in rivals.items())
        if rival.worlds:  # measured against the best plan, in the worlds that both met
            return best.chance() + rival.chance() - best.chance(len(rival.worlds))
        if raced:  # measured against the race's favourite, by their estimates
            return rival.estimate() + (chance(favourite) - favourite.estimate())
        return rival.estimate()

    def overruled(rival: Rival) -> bool:
        return rival.second_opinion is not None and rival.opinion > best.opinion

    candidates = [
        Candidate(ways[end], chance(rival), _habit_bonus(end), overruled(rival))
        for end, rival in rivals.items()
    ]
    return Shortlist(tuple(candidates), per_move)


@lru_cache(maxsize=256)
def _glance(frozen: FrozenPosition, effort: Effort) -> float:
    """The network's chance for the best plan that a short search finds."""
    deal, position = frozen.thaw()
    end = planner_for(deal, position).best(deal, position, effort.planning // 5, effort.at_most, _MARGIN)
    return chance_of(end.value) if end else 0.0


def _awaits_free_look(deal: Deal, position: Position) -> bool:
    """Whether the player can still look through the stock for free.

    Each of the network's values is then an average over many worlds already, and rollouts add nothing.
    """
    return deal.stock_unknown > 0 and position.redeals == bits.UNLIMITED


def _habit_bonus(end: PlanNode) -> float:
    """The chance added for turning a card at once, in the longest column, and in few advances."""
    position = end.position
    bonus = _PER_ADVANCE * end.length
    if position.turning:
        bonus += _FOR_A_TURN + _PER_DEPTH * position.depth(position.turning - 1)
        if end.length == 1:
            bonus += _AT_ONCE_AT_NO_COST if turns_at_no_cost(position) else _AT_ONCE
    return bonus * max(2 * doubt(chance_of(end.value)), _LEAST_HABIT_WEIGHT)


def _is_risk_free(deal: Deal, end: PlanNode) -> bool:
    """Whether the plan only sends safe cards home, from a stock whose order does not matter."""
    if not (end.position.turning and end.position.stock_is_open(deal)):
        return False
    safe = end.position.safe(end.position.home)
    return all(each.to_home and safe >> each.card & 1 and not each.given_up for each in end.advances())


class WinningAdvance(NamedTuple):
    advance: Position
    moves_after: int  # in a short win


@lru_cache(maxsize=256)
def winning_advances(frozen: FrozenPosition) -> tuple[WinningAdvance, ...] | None:
    """The advances that are proved to win. None if the solver cannot tell whether there are any."""
    deal, position = frozen.thaw()
    solver = Solver(deal)
    verdict = solver.decide(position, _NODES)
    if verdict != bits.WON:
        return None if verdict == bits.OPEN else ()
    advances = advance_finder().advances(deal, position, False)
    lengths = [(advance, _length(FrozenPosition.of(deal, advance))) for advance in advances]
    found = tuple(WinningAdvance(advance, length) for advance, length in lengths if length is not None)
    # If every advance is too hard for the short searches, the solver's own line still wins.
    return found or tuple(WinningAdvance(advance, 0) for advance in solver.line(position)[:1])


@lru_cache(maxsize=1024)
def _length(frozen: FrozenPosition) -> int | None:
    """The moves of a short win, draws included, or None if a short search finds no win."""
    deal, position = frozen.thaw()
    solver = Solver(deal)
    if solver.decide(position, _NODES // 100) != bits.WON:
        return None
    trail = shortest(solver, position, _BEAM_WIDTH)
    return trail.cost + 52 - bits.count(frozen.home) if trail else None
