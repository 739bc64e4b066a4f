"""The race: plans that the network rates about the same are tried in rollouts, until one is clearly best."""

import math
from functools import lru_cache
from statistics import fmean

from tutor.search.bridge import FrozenPosition
from tutor.search.core.rollouts import Rollouts

_RIVALS = 5  # the most that are rolled out further than one card
_FEW_UNKNOWN = 6  # from here on rollouts are cheap and reach the end of the game
_SURE = 0.06  # with less doubt than this, the network's first plan stands
# A rival stays in if it is behind by less than this share of the doubt: at first, and by the second opinions.
_CLOSE, _STILL_CLOSE = 0.6, 0.2
_MOST_BATCHES = 16
_RARE_WORLD = 0.01  # a squared gap, for the world not met yet in which two plans part ways
_ERRORS_BEHIND = 1.5  # a rival drops out this many standard errors behind the leader
_NOT_WORTH_KNOWING = 0.002  # or a little sooner, since so small a gain in chance does not matter


@lru_cache(maxsize=48)
def rollouts_from(end: FrozenPosition) -> Rollouts:
    """Cached, since the next table's plans often have the same ends."""
    return Rollouts(*end.thaw())


class Rival:
    """The end of a plan, with the network's opinion of it and its results in the worlds tried so far."""

    def __init__(self, end: FrozenPosition, opinion: float, head_start: float = 0.0) -> None:
        self.end, self.opinion, self.head_start = end, opinion, head_start
        self.second_opinion: float | None = None  # from one card on
        self.worlds: list[float] = []

    def try_batch(self, number: int) -> int:
        """Plays the plan on in one more batch of worlds, and returns the work that this took."""
        chances, work = rollouts_from(self.end).batch(number)
        self.worlds += chances
        return work

    def estimate(self) -> float:
        """The network's best guess at the chance, without the worlds."""
        return self.opinion if self.second_opinion is None else self.second_opinion

    def chance(self, worlds: int | None = None) -> float:
        """The average of the first so many worlds, or of all. Before any, the estimate."""
        return fmean(self.worlds[:worlds]) if self.worlds else self.estimate()

    def merit(self) -> float:
        """What the race ranks by: the chance, and the head start for habits and little trouble."""
        return self.chance() + self.head_start


def doubt(chance: float) -> float:
    """The standard deviation of a game's result. The network's errors grow with it."""
    return math.sqrt(chance * (1 - chance))


def _close(rivals: list[Rival], share: float) -> list[Rival]:
    """The rivals that are behind the first by so little that it could be the network's error."""
    first = rivals[0]
    if first.end.unknown <= _FEW_UNKNOWN:
        return rivals
    if doubt(first.opinion) < _SURE:
        return [first]
    least = first.merit() - share * doubt(first.opinion)
    return [rival for rival in rivals if rival.merit() > least]


def _get_second_opinions(rivals: list[Rival]) -> int:
    """Has each rival judged one card further on, and returns the work that this took.

    The second opinions are shifted to the average of the first ones, so that plans without one still compare.
    """
    chances, works = zip(*(rollouts_from(rival.end).one_card_on for rival in rivals), strict=True)
    shift = fmean(rival.opinion for rival in rivals) - fmean(chances)
    for rival, chance in zip(rivals, chances, strict=True):
        rival.second_opinion = chance + shift
    return sum(works)


def race(rivals: list[Rival], work: int, trifle: float) -> Rival:
    """The best of the rivals, which come with the most promising first.

    Close ones meet the same worlds, a batch at a time, until the choice is clear, the `work` is spent, or the
    most that could be gained is a `trifle` of chance.
    """
    if not work:
        return rivals[0]
    rivals = _close(rivals, _CLOSE)
    if len(rivals) > 1:
        work -= _get_second_opinions(rivals)
        rivals = _close(sorted(rivals, key=Rival.merit, reverse=True), _STILL_CLOSE)[:_RIVALS]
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
    """Whether the rival's gap to the leader, world by world, could still be noise."""
    gaps = [ahead - behind for ahead, behind in zip(leader.worlds, rival.worlds, strict=False)]
    spread = math.fsum(gap * gap for gap in gaps) - math.fsum(gaps) ** 2 / len(gaps)
    error = math.sqrt(spread + _RARE_WORLD) / len(gaps)
    return leader.merit() - rival.merit() < _ERRORS_BEHIND * error - max(trifle, _NOT_WORTH_KNOWING)
