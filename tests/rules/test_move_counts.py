"""How many lines of one, two and more moves start at a table. A move too many or too few changes them."""

from collections import Counter
from contextlib import suppress

import pytest

from tests.helpers import picture
from tutor.rules import (
    COLUMNS,
    DECK,
    DRAW,
    LENIENT,
    REDEAL,
    USUAL,
    IllegalMove,
    deal_numbered,
    to_column,
    to_foundation,
)

EVERY_MOVE = [
    DRAW,
    REDEAL,
    *map(to_foundation, DECK),
    *(to_column(card, n) for card in DECK for n in COLUMNS),
]


def late_game(rules):
    """It has runs to split, empty columns, cards to fetch back, and a stock that soon runs out."""
    return picture(
        "/ KS QH JC | 9S / QD JS 10H | 10S KD / KC | QS JH / 10C | 9H JD QC / 9D",
        rules,
        foundations="9C 8D 8H 8S",
        waste="KH",
        stock="10D",
    )


CASES = {
    "draw-1": (deal_numbered(24, LENIENT), [5, 21, 73, 210, 523, 1283, 3591, 11508]),
    "draw-3": (deal_numbered(24, USUAL), [5, 22, 86, 298, 887, 2192, 4852, 11535]),
    "last-pass": (late_game("{passes: 1}"), [15, 211, 2835, 36824]),
    "one-redeal": (late_game("{draw: 3, passes: 2}"), [15, 212, 2875, 37854]),
}


def generated(table):
    return map(table.after, table.legal_moves())


def refereed(table):
    """Knows nothing of the generator: it offers the referee every move that can be written."""
    for move in EVERY_MOVE:
        with suppress(IllegalMove):
            yield table.play(move)


def line_counts(start, successors, length):
    lines = Counter([start])
    for _ in range(length):
        shorter, lines = lines, Counter()
        for table, count in shorter.items():
            for after in successors(table):
                lines[after] += count
        yield lines.total()


@pytest.mark.parametrize("successors", [generated, refereed])
@pytest.mark.parametrize(("table", "counts"), CASES.values(), ids=CASES)
def test_the_number_of_lines(table, counts, successors):
    assert list(line_counts(table, successors, len(counts))) == counts
