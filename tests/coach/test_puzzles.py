import random
from collections import Counter
from functools import reduce
from itertools import accumulate, count

import pytest

import tutor
from benchmarks.puzzles import fresh_gap
from tests.helpers import picture
from tests.search.samples import compiled_only
from training.puzzles import kind_of
from tutor import search
from tutor.coach.consequences import consequence
from tutor.coach.outlook import up_to_new_card
from tutor.coach.puzzle import TOPICS, can_arise
from tutor.coach.puzzle_search import puzzle_in, shuffles_to_prove, topic_at_stake
from tutor.coach.reasons.plays import preview_plan
from tutor.play.puzzles import RULE_SETS, ChoosePuzzle, PuzzleFilter, bundled_puzzles
from tutor.rules import DRAW, LENIENT, USUAL, Move, Table, deal_numbered
from tutor.search.playouts import Playouts


@pytest.fixture(scope="module")
def bundled():
    return [each.read() for each in bundled_puzzles(PuzzleFilter())]


def test_there_are_enough_of_every_kind(bundled):
    topics, rules = Counter(p.topic for p in bundled), Counter(p.table.rules for p in bundled)
    assert len({str(puzzle.table) for puzzle in bundled}) == len(bundled) >= 1500
    assert min(topics[topic] for topic in TOPICS) >= 30
    assert min(rules[each] for each in RULE_SETS) >= 300
    assert 3 * rules[LENIENT] >= len(bundled)
    assert all(can_arise(puzzle.topic, puzzle.table.rules) for puzzle in bundled)


def test_no_habit_solves_them(bundled):
    kinds = Counter(kind_of(puzzle.table.view(), puzzle.line[0]) for puzzle in bundled)
    assert max(kinds.values()) < len(bundled) / 3
    assert kinds["draw"] < len(bundled) / 5


def test_each_is_legal_on_its_topic_and_worth_playing(bundled):
    for puzzle in bundled:
        assert not puzzle.table.missing()
        tables = list(accumulate(puzzle.line, Table.play, initial=puzzle.table))
        for at, _, tempting, cause, shuffles, won, won_tempted in puzzle.decisions:
            plan = preview_plan(tables[at].view(), up_to_new_card(tables[at].view(), puzzle.line[at:]))
            found = consequence(plan, tempting, cause)
            reduce(Table.play, found.line, tables[at])
            assert (len(found.reasons), won - won_tempted > shuffles / 10, won >= 0.4 * shuffles) == (
                2,
                True,
                True,
            )
            assert at or topic_at_stake(plan, tempting, found.reasons[0]) == puzzle.topic


def test_a_beginner_starts_with_draw_1_early_in_a_game():
    starts = [tutor.loads(ChoosePuzzle(PuzzleFilter(), frozenset(), 2).run().game).start for _ in range(8)]
    assert all(table.rules == LENIENT and table.hidden >= 12 for table in starts)


@compiled_only
def test_the_gap_holds_in_fresh_shuffles_against_every_real_alternative(bundled):
    sample = random.Random(0).sample([puzzle for puzzle in bundled if puzzle.table.rules == USUAL], 12)
    assert sum(fresh_gap(puzzle, 300) >= 0.1 for puzzle in sample) >= 11


def test_playouts_meet_the_same_shuffles_unless_their_seed_differs():
    """Drawing buries the ace. Putting it up wins only where the face-down cards lie well."""
    columns = "/ 3S | / 4S | / 5S | xx / 6S | xx / 7S | xx / 8S | xx / 9S"
    view = picture(columns, "{passes: 1}", foundations="KC KD KH", waste="AS", stock="2S").view()
    up, drawn = Playouts(view, [Move("AS to F")]), Playouts(view, [DRAW])
    assert (set(up.wins(99)), set(drawn.wins(99))) == ({True, False}, {False})
    again, fresh = (Playouts(view, [Move("AS to F")], seed).wins(99) for seed in (0, 1))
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
@pytest.mark.parametrize("topics", [set(TOPICS), {"empty-column"}], ids=["any", "one"])
def test_a_puzzle_that_is_found_starts_with_the_hint(topics):
    found = (puzzle_in(deal_numbered(deal, USUAL), lambda topic, *_: topic in topics) for deal in count(1))
    puzzle = next(filter(None, found))
    tempting = puzzle.decisions[0].tempting
    assert (puzzle.topic in topics, tutor.hint(puzzle.table).move) == (True, puzzle.line[0])
    assert search.winnable(puzzle.table.after(tempting)) is False
