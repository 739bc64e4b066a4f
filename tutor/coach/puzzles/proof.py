"""Whether one move beats another by ten points, shown by playing both out in the same shuffles."""

import math
from operator import sub

from tutor.search.playouts import Playouts

LEAST_GAP = 0.10

_STAGES = (60, 120, 240, 400, 640)  # shuffles
_FEWEST_FOR_A_PROOF = 240
_ERRORS = 2.5  # by so many standard errors must the gap exceed the least one
_WORTH_GOING_ON = 0.16  # a smaller gap would take more shuffles than there are


def shuffles_to_prove(right: Playouts, wrong: Playouts) -> int | None:
    """None if the gap is too small, or in doubt."""
    for shuffles in _STAGES:
        gaps = list(map(sub, right.wins(shuffles), wrong.wins(shuffles)))
        gap = sum(gaps) / shuffles
        error = math.sqrt((sum(map(abs, gaps)) / shuffles - gap**2) / shuffles)
        if gap + error / 2 < _WORTH_GOING_ON:
            return None
        if shuffles >= _FEWEST_FOR_A_PROOF and gap - _ERRORS * error >= LEAST_GAP:
            return shuffles
    return None
