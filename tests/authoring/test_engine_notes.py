"""`tutor solve -o` and `tutor review -o`."""

from dataclasses import replace

import pytest
import yaml

import tutor
from tests.helpers import NEARLY_WON, with_moves
from tutor.authoring.drafts import Drafter, without_drafts
from tutor.authoring.engine_notes import with_review
from tutor.coach import comparison, reviews
from tutor.search import COMPILED

# Three cards are unknown: one that turns up, one that lies open, and one that was forgotten.
PUZZLE = """\
title: {en: Kings, de: Könige}   # mine
deal:
  columns: [/ KS, xx / QH, KH, xx, empty, empty, empty]
  waste: xx
  foundations: QD QC JH JS
moves:
  - qh UP: {en: Up., de: Hoch.}
"""


@pytest.fixture
def solve(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda text, *options: run("solve", "-", "-o", "out.yaml", *options, stdin=text)


def test_the_main_line_is_continued_to_a_win(solve, run):
    text = NEARLY_WON + "moves:   # mine\n- qh UP: My words.\n"
    assert solve(text).exit_code == 0
    game = tutor.load("out.yaml")
    assert game.source.text.startswith(text)
    assert game.table().won
    assert all(step.say for step in game.main.steps)
    assert solve(text).exit_code == 1
    assert solve(text, "--force", "--at", 0, "--then", "QS to F").exit_code == 0
    assert tutor.load("out.yaml").main.steps[0].variations[0].steps[-1].after.won


@pytest.mark.skipif(not COMPILED, reason="the interpreted engine takes too long for a whole deal")
@pytest.mark.parametrize("number", [1, 8])
def test_the_engines_own_draft_passes_the_strict_check(solve, run, number):
    assert solve(f"rules: {{draw: 3}}\ndeal: {{number: {number}}}\n").exit_code == 0
    assert run("check", "out.yaml", "--strict").exit_code == 0
    game = tutor.load("out.yaml")
    steps = yaml.safe_load(game.source.text)["moves"]
    assert [step["say"] for step in steps if "say" in step] == [str(s.say) for s in game.main.steps if s.say]


def test_unknown_cards_need_fill(solve, tmp_path):
    result = solve(PUZZLE)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "--fill" in result.stderr


def test_filled_cards_are_won_by_obeying_the_hints(solve, run):
    assert "fair hints wins" in solve(PUZZLE, "--fill").stderr
    game = tutor.load("out.yaml")
    assert game.table().won
    assert all(step.move == tutor.hint(step.before).move for step in game.main.steps[1:])
    assert run("check", "out.yaml", "--strict").exit_code == 0
    solve(PUZZLE, "--fill", "--force")
    assert tutor.load("out.yaml").source.text == game.source.text


def test_without_time_for_the_hints_the_solver_fills_in(solve):
    assert "the line is the solver's" in solve(PUZZLE, "--fill", "--seconds", 0).stderr
    assert tutor.load("out.yaml").table().won


def test_a_review_adds_to_the_authors_work():
    text = with_moves("- draw   # mine\n- draw?!: My words.")
    game = tutor.loads(text)
    review = reviews.review(game.start, game.moves)
    moves = tuple(
        replace(judged, mark="mistake", comparison=comparison.why(step.before, step.move))
        for judged, step in zip(review.moves, game.main.steps, strict=True)
    )
    review = replace(review, moves=moves)
    drafter = Drafter("review", ["en"], "en")
    drafted = with_review(game, review, drafter)
    first, second = drafted.main.steps
    assert (first.mark, second.mark, str(second.say)) == ("mistake", "dubious", "My words.")
    assert str(first.say)
    assert [step.variations[0].moves[0] for step in (first, second)] == [judged.better for judged in moves]
    assert "# mine" in drafted.source.text
    assert with_review(without_drafts(drafted), review, drafter).source == drafted.source
