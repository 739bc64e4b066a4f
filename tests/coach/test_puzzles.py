import random
from collections import Counter
from functools import reduce
from itertools import count

import pytest

import tutor
from benchmarks.puzzles import fresh_gap
from tests.helpers import picture
from tests.search.samples import compiled_only
from tutor import search
from tutor.coach.puzzle import TOPICS, can_arise
from tutor.coach.puzzle_search import RARE, puzzle_in, shuffles_to_prove, topic_at_stake
from tutor.coach.reasons.plays import preview_plan
from tutor.play.puzzles import RULE_SETS, PuzzleFilter, bundled_puzzles
from tutor.rules import DRAW, USUAL, Table, deal_numbered, parse_move
from tutor.search.playouts import Playouts


@pytest.fixture(scope="module")
def bundled():
    return [each.read() for each in bundled_puzzles(PuzzleFilter())]


def test_there_are_enough_of_every_kind(bundled):
    topics, rules = Counter(p.topic for p in bundled), Counter(p.table.rules for p in bundled)
    assert len({str(puzzle.table) for puzzle in bundled}) == len(bundled) >= 500
    assert min(topics[topic] for topic in TOPICS) >= 30
    assert min(rules[each] for each in RULE_SETS) >= 100
    assert all(can_arise(puzzle.topic, puzzle.table.rules) for puzzle in bundled)


def test_each_is_legal_and_on_its_topic(bundled):
    for puzzle in bundled:
        assert not puzzle.table.missing()
        reduce(Table.play, puzzle.line, puzzle.table)
        first = puzzle.decisions[0]
        assert (
            topic_at_stake(preview_plan(puzzle.table.view(), puzzle.line), first.refutation[0])
            == puzzle.topic
        )
        for decision in puzzle.decisions:
            reduce(Table.play, puzzle.line[: decision.at] + decision.refutation, puzzle.table)
            assert decision.won - decision.won_tempted > decision.shuffles / 10


@compiled_only
def test_the_gap_holds_in_fresh_shuffles_against_every_real_alternative(bundled):
    sample = random.Random(0).sample([puzzle for puzzle in bundled if puzzle.table.rules == USUAL], 12)
    assert sum(fresh_gap(puzzle, 300) >= 0.1 for puzzle in sample) >= 11


def test_playouts_meet_the_same_shuffles_unless_their_seed_differs():
    """Drawing buries the ace. Putting it up wins only where the face-down cards lie well."""
    columns = "/ 3S | / 4S | / 5S | xx / 6S | xx / 7S | xx / 8S | xx / 9S"
    view = picture(columns, "{passes: 1}", foundations="KC KD KH", waste="AS", stock="2S").view()
    up, drawn = Playouts(view, parse_move("AS to F").move), Playouts(view, DRAW)
    assert (set(up.wins(99)), set(drawn.wins(99))) == ({True, False}, {False})
    again, fresh = (Playouts(view, parse_move("AS to F").move, seed).wins(99) for seed in (0, 1))
    assert again == up.wins(99) != fresh
    assert (shuffles_to_prove(up, drawn), shuffles_to_prove(drawn, up), shuffles_to_prove(up, up)) == (
        240,
        None,
        None,
    )


class Sampled:
    def __init__(self, rate, seed):
        rng = random.Random(seed)
        self.results = [rng.random() < rate for _ in range(1000)]

    def wins(self, shuffles):
        return self.results[:shuffles]


@pytest.mark.parametrize(("gap", "least", "most"), [(0.08, 0, 1), (0.3, 95, 100)])
def test_only_a_gap_of_ten_points_is_proved(gap, least, most):
    proofs = (shuffles_to_prove(Sampled(0.3 + gap, n), Sampled(0.3, -n)) for n in range(1, 101))
    assert least <= sum(map(bool, proofs)) <= most


@compiled_only
@pytest.mark.parametrize("topics", [set(TOPICS) - RARE, RARE], ids=["following the hints", "skimming"])
def test_a_puzzle_that_is_found_starts_with_the_hint(topics):
    puzzle = next(filter(None, (puzzle_in(deal_numbered(deal, USUAL), topics) for deal in count(1))))
    tempting = puzzle.decisions[0].refutation[0]
    assert (puzzle.topic in topics, tutor.hint(puzzle.table).move) == (True, puzzle.line[0])
    assert search.winnable(puzzle.table.after(tempting)) is False
