"""Whether the right moves beat all others by ten points, shown by playing them out in the same shuffles."""

import math
from operator import sub
from typing import NamedTuple

from tutor.coach.forks import Fork
from tutor.rules import Move
from tutor.search.playouts import Playouts

LEAST_GAP = 0.10

_STAGES = (60, 120, 240, 400, 640)  # shuffles
_FEWEST_FOR_A_PROOF = 240
_ERRORS = 2.5  # by so many standard errors must the gap exceed the least one
_WORTH_GOING_ON = 0.16  # a smaller gap would take more shuffles than there are
_AS_GOOD = 0.04
_MOST_ALSO_RIGHT = 2


class ProvedDecision(NamedTuple):
    """A decision that playouts have borne out, with the wins of the right and the tempting move."""

    tempting: Move
    also_right: tuple[Move, ...]
    shuffles: int
    won: int
    won_tempted: int


def wrong_moves(fork: Fork, gap: float = LEAST_GAP + 0.01, quick: bool = False) -> list[Move]:
    """The moves that are estimated to lose at least `gap` of the chance.

    There are none unless each remaining choice is another way to play the plan, and about as good.
    """
    wrong = []
    for move in fork.others:
        if (loss := fork.loss(move, quick)) >= gap:
            wrong.append(move)
        elif loss > _AS_GOOD or move not in fork.planned:
            return []
    return wrong if len(fork.others) - len(wrong) <= _MOST_ALSO_RIGHT else []


def prove(fork: Fork) -> ProvedDecision | None:
    """Play out each right move against each wrong one, in the same shuffles.

    None unless each right one wins more often by at least `LEAST_GAP`.
    """
    if not (fork.calls_for_thought and (wrong := wrong_moves(fork))):
        return None
    right = [fork.plan.moves[0], *(move for move in fork.others if move not in wrong)]
    played = {move: Playouts(fork.view, move) for move in (*right, *wrong)}
    shuffles = 0
    for good in right:
        for bad in wrong:
            if not (needed := shuffles_to_prove(played[good], played[bad])):
                return None
            shuffles = shuffles or needed
    won, won_tempted = (sum(played[moves[0]].wins(shuffles)) for moves in (right, wrong))
    return ProvedDecision(wrong[0], tuple(right[1:]), shuffles, won, won_tempted)


def shuffles_to_prove(right: Playouts, wrong: Playouts) -> int | None:
    """How many shuffles it takes to prove the right move better. None if the gap is small or in doubt."""
    for shuffles in _STAGES:
        gaps = list(map(sub, right.wins(shuffles), wrong.wins(shuffles)))
        gap = sum(gaps) / shuffles
        error = math.sqrt((sum(map(abs, gaps)) / shuffles - gap**2) / shuffles)
        if gap + error / 2 < _WORTH_GOING_ON:
            return None
        if shuffles >= _FEWEST_FOR_A_PROOF and gap - _ERRORS * error >= LEAST_GAP:
            return shuffles
    return None
