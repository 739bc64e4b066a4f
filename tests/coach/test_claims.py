from unittest.mock import patch

import pytest

import tutor
from tests.helpers import NEARLY_WON, faults_of, problems_of, with_moves
from tutor import search
from tutor.coach.checks import check
from tutor.script import bundled_course


@pytest.mark.parametrize(
    ("true", "false", "code"),
    [
        ("columns: {4: 2H}", "columns: {4: empty}", "columns"),
        ("hidden: {4: 2}", "hidden: {4: 3}", "hidden"),
        ("foundations: AH", "foundations: AH AC", "foundations"),
        ("waste: empty", "waste: 6H", "waste"),
        ("turned_up: 1", "turned_up: 0", "turned-up"),
        ("illegal: [4S to 2]", "illegal: [8D on 9C]", "legal"),
        ("won: false", "won: true", "not-won"),
    ],
)
def test_each_claim_can_hold_and_fail(true, false, code):
    step = "- move: AH to F\n  expect:\n    "
    assert faults_of(with_moves(step + true)) == []
    assert faults_of(with_moves(step + false)) == [(14, f"claim.{code}")]
    assert len(tutor.loads(with_moves(step + false)).moves) == 1


def test_only_moves_names_the_overlooked_move(sample):
    moves = "".join(f"- {move}\n" for move in sample.moves[:10])
    (problem,) = problems_of(with_moves(moves + "- expect: {only_moves: [2C to 4]}"))
    assert "misses 9C to 2" in str(problem)
    wrong = "- expect: {only_moves: [2C to 4, 9C to 2, QS to 1]}"
    assert faults_of(with_moves(moves + wrong)) == [(22, "claim.not-a-move")]


def test_only_moves_counts_empty_columns_as_one():
    deal = "deal:\n  columns: [KS, QH / KH, QS, empty, empty, empty, empty]\n  foundations: KD KC JH JS\n"
    moves = "- expect: {only_moves: [QS to F, QS to 2, %s]}"
    assert faults_of(with_moves(moves % "KH to 6", deal)) == []
    assert faults_of(with_moves(moves % "draw", deal))[-1] == (5, "claim.missing-moves")


def test_a_won_game():
    moves = "[QH up, QS up, KS up, KH up, {move: KC up, expect: {won: true, winnable: %s}}]"
    assert faults_of(with_moves(moves % "true", NEARLY_WON)) == []
    assert faults_of(with_moves(moves % "false", NEARLY_WON)) == [(5, "claim.winnable")]


@pytest.mark.parametrize(("passes", "solved"), [("unlimited", 2), (3, 3)])
def test_each_table_is_solved_once(passes, solved):
    claim = "- expect: {winnable: true}\n"
    deal = f"rules: {{passes: {passes}}}\n" + NEARLY_WON.replace("KH,", "empty,") + "  stock: KH\n"
    with patch("tutor.search.proof", wraps=search.proof) as proof:
        assert faults_of(with_moves(f"{claim * 4}- draw\n{claim}- redeal\n{claim}", deal)) == []
    assert proof.call_count == solved


@pytest.mark.parametrize("name", bundled_course().lessons)
def test_the_course_has_no_error(name):
    _, problems = check(bundled_course().source(name))
    assert [str(problem) for problem in problems if problem.severity == "error"] == []
