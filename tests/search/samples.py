"""The games that several tests look at, and a mark for the tests that need the compiled engine."""

from functools import cache

import pytest

from benchmarks.deals import shuffled_deal
from tutor import search

compiled_only = pytest.mark.skipif(not search.COMPILED, reason="too slow without the compiled engine")


def advised(table, quick=True):
    """Each table with its plans, while the best is followed until there is none."""
    while plans := search.plans(table.view(), quick):
        yield table, plans
        table = table.play(plans[0].moves[0])
    yield table, ()


@cache
def advised_deal(seed, rules):
    return tuple(advised(shuffled_deal(seed, rules)))


def obeyed(table, quick=True):
    return _with_best_plan(advised(table, quick))


def obeyed_deal(seed, rules):
    return tuple(_with_best_plan(advised_deal(seed, rules)))


def _with_best_plan(game):
    return ((table, plans[0] if plans else None) for table, plans in game)
