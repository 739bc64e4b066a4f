"""Asking what goes wrong after a move, stepping through it, and what the coach then credits."""

import pytest

import tutor
from tests.coach.games import ONLY_RED_SEVEN, TWO_RED_TENS, table_of
from tests.playing import do, line_of, own_game, sitting, told
from tests.search.samples import compiled_only
from tutor.coach.forks import hinted_game
from tutor.coach.reviews import review
from tutor.play.events import Ranked
from tutor.present.scene import scene_at
from tutor.rules import Rules, deal_numbered, parse_card
from tutor.script import dumps
from tutor.ui.web.links import link_of


def dealt(line):
    table = table_of(line)
    return dumps(table.filled_with(table.missing()))


@pytest.mark.parametrize("asked", [["why 6c 3"], ["hint 3"], ["rank"], ["warn", "6c 3", "why"]], ids=" ".join)
def test_a_consequence_is_shown_with_its_card_marked_and_nothing_is_played(asked):
    session = own_game(dealt(ONLY_RED_SEVEN))
    game, link = session.activity, link_of(session, {})
    assert do(session, "demo") == ["nothing-to-show"]
    do(session, *asked, "demo")
    assert (line_of(session), scene_at(session.here).cards[parse_card("6S")]) == (["6C to 3"], "marked")
    assert (len(session.here.table.missing()), link_of(session, {})) == (5, link)
    do(session, "next")
    assert (session.activity, line_of(session), game.game.log.trail) == (game, [], ())


def test_a_reviews_mistake_is_shown_by_its_number():
    session = own_game(dealt(ONLY_RED_SEVEN))
    do(session, "6c 3", "review", "demo 1")
    assert do(session, "demo 1") == []
    assert session.activity.move == tutor.Move("6C to 3")
    do(session, "return")
    assert (session.activity.has_script, line_of(session)) == (False, ["6C to 3"])


def test_saving_during_a_demonstration_saves_the_game(tmp_path):
    session, file = own_game(dealt(ONLY_RED_SEVEN)), tmp_path / "game.yaml"
    do(session, "6c 3", f"save {file}")
    saved = file.read_text()
    assert do(session, "why", "demo", f"save {file}")[-1:] == ["saved"]
    assert (session.activity.has_script, file.read_text()) == (True, saved)


def test_a_command_that_does_not_apply_says_so():
    assert do(own_game(dealt(ONLY_RED_SEVEN)), "why 6c 3", "demo", "give up")[-1:] == ["not-here"]


def test_ranking_the_moves_counts_as_help():
    session = own_game(dealt(ONLY_RED_SEVEN))
    (note,) = told(session, "H")
    assert (type(note), session.activity.game.coached) == (Ranked, True)


@compiled_only
@pytest.mark.parametrize(("before", "credited"), [([], 1), (["hint 3"], 0)])
def test_a_move_that_the_coach_gave_away_earns_no_credit(before, credited):
    session = own_game(dealt(TWO_RED_TENS))
    do(session, *before, "draw", "review")
    assert len(session.coaching.reviewed.review.credited) == credited


@compiled_only
def test_a_game_played_by_the_hints_earns_no_credit(monkeypatch):
    table = deal_numbered(19, Rules(3, 3))
    moves = [plan.moves[0] for _, plan in hinted_game(table)]
    assert review(table, moves).credited == []
    monkeypatch.setattr("tutor.coach.reviews._FOLLOWED", len(moves))
    assert review(table, moves).credited


EITHER_ORDER = """\
deal:
  columns: [/ KS QD JS 10H 9C, / QC JD 10S 9D 8S 7D, / KH QS JH 10C 9H, 3S 6S / 6H 5S,
            JC 7H / 8D 7C, 2S / 9S, / KC QH]
  foundations: 6C 6D 5H AS
  waste: 4S 8H KD 8C 7S 10D
moves: [{move: 7C to F, ask: What now}, 7D to F, 8D to F]
"""


@pytest.mark.parametrize(("move", "right"), [("7d up", True), ("6h 5", False)])
def test_a_quiz_accepts_another_order_that_reaches_the_answers_table(move, right):
    assert (do(sitting(EITHER_ORDER, quiz=True), move)[:1] == ["accepted"]) == right
