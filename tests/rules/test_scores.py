from itertools import accumulate

import pytest

from tests.helpers import picture
from tutor.rules import Table, parse_move
from tutor.rules.scores import standard_score, vegas_score


def small(draw=1):
    columns = (
        "/ 4S | KS / 2H | QS / 3D | / JS | 5S 6S 7S 8S / 9S | 4H 5H 6H 7H 8H / 9H | 10H JH QH KH 10S 2S / 3S"
    )
    piles = {"foundations": "AH KC 2D", "waste": "4D 5D 6D 7D 8D 9D 10D JD QD KD AS 3H", "stock": 0}
    return picture(columns, f"{{draw: {draw}}}", **piles)


def score(start, *typed):
    moves = [parse_move(text).move for text in typed]
    return standard_score(zip(accumulate(moves, Table.play, initial=start), moves, strict=False))


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        (["3H to 1"], 5),
        (["3D to 1"], 5),
        (["2H to F"], 15),
        (["2H to F", "3H to F", "AS to F"], 35),
        (["2H to F", "3H to F", "3H to 1"], 10),
    ],
)
def test_the_standard_score(typed, points):
    assert score(small(), *typed) == points


@pytest.mark.parametrize(("draw", "redeals", "points"), [(1, 1, 0), (3, 3, 35), (3, 4, 15)])
def test_further_passes_cost_points_but_never_below_nothing(draw, redeals, points):
    whole_pass = ["redeal", *["draw"] * -(-10 // draw)]
    assert score(small(draw), "2H to F", "3H to F", "AS to F", *whole_pass * redeals) == points


def test_the_vegas_score():
    assert vegas_score(sum(small().foundations)) == 5 * 16 - 52
