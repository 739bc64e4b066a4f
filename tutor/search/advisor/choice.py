"""Which plan to follow while cards are hidden: the network's order, with the close calls tried out."""

import math
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from tutor.search.advisor.frozen import FrozenPosition
from tutor.search.advisor.planner import PlanNode, turns_at_no_cost
from tutor.search.advisor.rollouts import planner_for, rollouts_from
from tutor.search.core import bits
from tutor.search.core.position import COMPILED, Deal, Position
from tutor.search.network.inference import SCALE, chance_of


class Effort(NamedTuple):
    """Counted in positions that the network judges, so that no hint depends on a clock."""

    planning: int
    at_most: int  # for planning, while no plan has been found
    rollouts: int


COMPILED_EFFORT, INTERPRETED_EFFORT = Effort(1000, 5000, 20_000), Effort(200, 500, 0)
FULL = COMPILED_EFFORT if COMPILED else INTERPRETED_EFFORT
QUICK = Effort(300, 1000, 0) if COMPILED else Effort(60, 200, 0)

_MARGIN = 2 * SCALE  # the planner leaves aside positions that look this much worse than its best plan
_CANDIDATES = 12  # the most plans that are kept
_RIVALS = 5  # the most that are rolled out
_FEW_UNKNOWN = 6  # from here on rollouts are cheap and reach the end of the game
_SURE = 0.06  # with less doubt than this, the network's first plan stands
_CLOSE = 0.2  # a rival is rolled out if it is behind by less than this share of the doubt
_OPINION_WORLDS = 10  # the most worlds that the network's own opinion counts for

# The race between the rivals.
_MOST_BATCHES = 16
_RARE_WORLD = 0.01  # a squared gap, for the world not met yet in which two plans part ways
_ERRORS_BEHIND = 1.5  # a rival drops out this many standard errors behind the leader
_NOT_WORTH_KNOWING = 0.002  # or a little sooner, since so small a gain in chance does not matter

# What habits add to a plan's chance in an open game. A decided game leaves them the least weight.
_PER_ADVANCE, _FOR_A_TURN, _PER_DEPTH = -0.0015, 0.002, 0.0005
_AT_ONCE, _AT_ONCE_AT_NO_COST = 0.006, 0.02
_LEAST_HABIT_WEIGHT = 0.1

# The estimates are for a player who has only the network. With draw 3, rollouts win at better odds.
_ODDS_WITH_ROLLOUTS = {(1, False): 1.0, (1, True): 1.0, (3, False): 1.25, (3, True): 1.4}  # by draw and limit


class Candidate(NamedTuple):
    advances: tuple[Position, ...]
    end: FrozenPosition
    chance: float


class _Rival:
    def __init__(self, deal: Deal, end: PlanNode) -> None:
        self.advances = tuple(end.advances())
        self.end = FrozenPosition.of(deal, end.position)
        self.first_opinion = chance_of(end.value)
        self.bonus = _habit_bonus(end)
        self.worlds: list[float] = []
        self._opinion_worlds = min(max(self.end.unknown / 2, 1), _OPINION_WORLDS)

    def chance(self, worlds: int | None = None) -> float:
        results = self.worlds[:worlds]
        return (math.fsum(results) + self._opinion_worlds * self.first_opinion) / (
            len(results) + self._opinion_worlds
        )

    def merit(self) -> float:
        return self.chance() + self.bonus


@lru_cache(maxsize=256)
def candidates(frozen: FrozenPosition, effort: Effort) -> tuple[Candidate, ...]:
    """The best first. There are none if no card can show any more."""
    deal, position = frozen.thaw()
    ends = planner_for(deal, position).plans(deal, position, effort.planning, effort.at_most, _MARGIN)
    if not ends:
        return ()
    ends.sort(
        key=lambda end: (_is_risk_free(deal, end), chance_of(end.value) + _habit_bonus(end)), reverse=True
    )
    rivals = [_Rival(deal, end) for end in ends[:_CANDIDATES]]
    limited = position.redeals != bits.UNLIMITED
    # Before a free look, each value is an average over many worlds already.
    settled = _is_risk_free(deal, ends[0]) or (deal.stock_unknown and not limited)
    # A pass limit leaves fewer choices in a game, and harder ones, so each gets more work.
    work = effort.rollouts * (2 if limited else 1)
    best = rivals[0] if settled else _race(_close(rivals), work)

    odds = _ODDS_WITH_ROLLOUTS[deal.draw, limited] if effort.rollouts else 1
    chance = odds * best.chance() / (1 + (odds - 1) * best.chance())

    def candidate(rival: _Rival) -> Candidate:
        behind = best.chance(len(rival.worlds)) - rival.chance()  # judged in the same worlds
        return Candidate(rival.advances, rival.end, max(chance - max(behind, 0.0), 0.0))

    others = [candidate(rival) for rival in rivals if rival is not best]
    return candidate(best), *sorted(others, key=lambda other: other.chance, reverse=True)


def _habit_bonus(end: PlanNode) -> float:
    """Among plans that are about as good: turn a card at once, in the longest column, in few advances."""
    position = end.position
    bonus = _PER_ADVANCE * end.length
    if position.turning:
        bonus += _FOR_A_TURN + _PER_DEPTH * position.depth(position.turning - 1)
        if end.length == 1:
            bonus += _AT_ONCE_AT_NO_COST if turns_at_no_cost(position) else _AT_ONCE
    return bonus * max(2 * _doubt(chance_of(end.value)), _LEAST_HABIT_WEIGHT)


def _doubt(chance: float) -> float:
    """Estimates err most where the game is open."""
    return math.sqrt(chance * (1 - chance))


def _is_risk_free(deal: Deal, end: PlanNode) -> bool:
    """Whether the plan only sends safe cards home, from a stock whose order does not matter."""
    if not (end.position.turning and end.position.stock_is_open(deal)):
        return False
    safe = end.position.safe()
    return all(advance.to_home and safe >> advance.card & 1 for advance in end.advances())


def _close(rivals: list[_Rival]) -> list[_Rival]:
    """Those that the network's error could have put behind the first."""
    first = rivals[0]
    if first.end.unknown <= _FEW_UNKNOWN:
        return rivals[:_RIVALS]
    doubt = _doubt(first.first_opinion)
    if doubt < _SURE:
        return [first]
    return [rival for rival in rivals[:_RIVALS] if rival.merit() > first.merit() - _CLOSE * doubt]


def _race(rivals: list[_Rival], work: int) -> _Rival:
    """Give all the same worlds, a batch at a time, until the choice is clear or does not matter."""
    for number in range(_MOST_BATCHES):
        if len(rivals) < 2 or work <= 0:
            break
        for place, rival in enumerate(rivals):
            if place >= 2 and work <= 0:
                del rivals[place:]
                break
            chances, spent = rollouts_from(rival.end).batch(number)
            rival.worlds += chances
            work -= spent
        rivals.sort(key=_Rival.merit, reverse=True)
        rivals[1:] = [rival for rival in rivals[1:] if _could_overtake(rival, rivals[0])]
    return rivals[0]


def _could_overtake(rival: _Rival, leader: _Rival) -> bool:
    gaps = [ahead - behind for ahead, behind in zip(leader.worlds, rival.worlds, strict=True)]
    mean = fmean(gaps)
    error = math.sqrt(math.fsum((each - mean) ** 2 for each in gaps) + _RARE_WORLD) / len(gaps)
    return leader.merit() - rival.merit() < _ERRORS_BEHIND * error - _NOT_WORTH_KNOWING


def gap(better: FrozenPosition, worse: FrozenPosition) -> float:
    """By how much one plan's end beats another's, in the same worlds."""
    batches = [[rollouts_from(end).batch(number)[0] for number in range(2)] for end in (better, worse)]
    return fmean(map(fmean, batches[0])) - fmean(map(fmean, batches[1]))
