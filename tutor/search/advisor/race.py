"""The close calls between plans, tried out in rollouts."""

import math
from operator import mul, sub

from tutor.search.advisor.frozen import FrozenPosition
from tutor.search.advisor.rollouts import rollouts_from
from tutor.search.core import bits

_RIVALS = 5  # the most that are rolled out
_FEW_UNKNOWN = 6  # from here on rollouts are cheap and reach the end of the game
_SURE = 0.06  # with less doubt than this, the network's first plan stands
# By draw and limit: a rival is rolled out if it is behind by less than this share of the doubt. The more the
# stock's order matters, the larger are the network's errors.
_CLOSE = {(1, False): 0.2, (1, True): 0.7, (3, False): 0.35, (3, True): 0.7}
_OPINION_WORLDS = 10  # the most worlds that the network's own opinion counts for
_MOST_BATCHES = 16
_RARE_WORLD = 0.01  # a squared gap, for the world not met yet in which two plans part ways
_ERRORS_BEHIND = 1.5  # a rival drops out this many standard errors behind the leader
_NOT_WORTH_KNOWING = 0.002  # or a little sooner, since so small a gain in chance does not matter


class Rival:
    """The end of a plan, with the network's opinion of it and its results in the worlds tried so far."""

    def __init__(self, end: FrozenPosition, opinion: float, head_start: float = 0.0) -> None:
        self.end, self.opinion, self.head_start = end, opinion, head_start
        self.worlds: list[float] = []
        self._opinion_worlds = min(max(end.unknown / 2, 1), _OPINION_WORLDS)

    def try_batch(self, number: int) -> int:
        """Returns the work that it took."""
        chances, work = rollouts_from(self.end).batch(number)
        self.worlds += chances
        return work

    def chance(self, worlds: int | None = None) -> float:
        results, weight = self.worlds[:worlds], self._opinion_worlds
        return (math.fsum(results) + weight * self.opinion) / (len(results) + weight)

    def merit(self) -> float:
        return self.chance() + self.head_start


def doubt(chance: float) -> float:
    """Estimates err most where the game is open."""
    return math.sqrt(chance * (1 - chance))


def _close(rivals: list[Rival]) -> list[Rival]:
    """Those that the network's error could have put behind the first."""
    first = rivals[0]
    if first.end.unknown <= _FEW_UNKNOWN:
        return rivals[:_RIVALS]
    if doubt(first.opinion) < _SURE:
        return [first]
    share = _CLOSE[first.end.draw, first.end.redeals != bits.UNLIMITED]
    least = first.merit() - share * doubt(first.opinion)
    return [rival for rival in rivals[:_RIVALS] if rival.merit() > least]


def race(rivals: list[Rival], work: int, trifle: float) -> Rival:
    """Close ones meet the same worlds, a batch at a time, until the choice is clear or a trifle of chance."""
    rivals = _close(rivals)
    for number in range(_MOST_BATCHES):
        if len(rivals) < 2 or work <= 0:
            break
        for place, rival in enumerate(rivals):
            if place >= 2 and work <= 0:
                del rivals[place:]
                break
            work -= rival.try_batch(number)
        rivals.sort(key=Rival.merit, reverse=True)
        rivals[1:] = [rival for rival in rivals[1:] if _could_overtake(rival, rivals[0], trifle)]
    return rivals[0]


def _could_overtake(rival: Rival, leader: Rival, trifle: float) -> bool:
    gaps = list(map(sub, leader.worlds, rival.worlds))
    spread = math.fsum(map(mul, gaps, gaps)) - math.fsum(gaps) ** 2 / len(gaps)
    error = math.sqrt(spread + _RARE_WORLD) / len(gaps)
    return leader.merit() - rival.merit() < _ERRORS_BEHIND * error - max(trifle, _NOT_WORTH_KNOWING)
