from collections import Counter
from dataclasses import replace

import pytest

import tutor
from tests.helpers import with_moves
from tests.playing import TWO_GAPS, codes, do, line_of, resumed, sitting, ticks, told
from tutor.coach.comparison import why
from tutor.play import handlers
from tutor.play.activities.quiz import question_at
from tutor.play.menu import Menu
from tutor.record.database import Record
from tutor.script import bundled_course

LESSON = with_moves(
    """
    - draw
    - move: AH to F
      ask: Which card goes up?
      accept: [8D to 3]
      variations:
        - moves:
            - draw?: Too soon.
            - {move: draw, ask: Not now}
    - 2H to F
    - {move: 8D to 3, ask: And now}
    """
)


@pytest.fixture
def session():
    session = sitting(LESSON, quiz=True)
    do(session, "next")
    return session


def score(session):
    return Counter(session.activity.quiz.attempt.results.values())


@pytest.mark.parametrize("line", ["next", "end", "go 4", "section", "auto", "var", "skip", "redo"])
def test_nothing_leads_past_an_open_question(session, line):
    do(session, line)
    assert (session.here.number, bool(session.activity.question)) == (1, True)


def test_jumps_stop_at_the_next_question(session):
    do(session, "start", "end")
    assert session.here.number == 1
    do(session, "ah", "auto")
    assert session.here.number == 3


@pytest.mark.parametrize(
    ("typed", "reply", "result"),
    [
        (["a♥ hoch"], "right", "found"),
        (["8d 1", "ah up"], "right", "found"),
        (["8d 3"], "accepted", "found"),
        (["hint", "ah"], "right", "helped"),
        (["show me"], "shown", "shown"),
    ],
)
def test_answers_that_lead_on(session, typed, reply, result):
    assert do(session, *typed) == [reply]
    assert (line_of(session), score(session)) == (["draw", "AH to F"], {result: 1})


@pytest.mark.parametrize(("verdict", "reply", "number"), [("as-good", "harmless", 1), ("worse", "not-it", 1)])
def test_the_coach_judges_other_moves(session, monkeypatch, verdict, reply, number):
    monkeypatch.setattr("tutor.coach.comparison.why", lambda *given: replace(why(*given), verdict=verdict))
    notes = told(session, "3d 1")
    assert (codes(notes), session.here.number) == ([reply], number)
    assert verdict == "as-good" or notes[-1].secret


@pytest.mark.parametrize("line", ["next", "return", "end"])
def test_a_refutation_is_played_out_and_leads_back_to_the_question(session, line):
    session.act(handlers.type_in, "draw")
    assert (codes(session.notes), session.playback.steps) == (["refutation"], 1)
    session.play_on()
    assert (line_of(session), session.activity.question) == (["draw"] * 3, None)
    do(session, line)
    assert session.activity.question.step.number == 2
    do(session, "ah")
    assert score(session) == {"helped": 1}


def test_the_other_empty_column_is_right_too():
    session = sitting(with_moves("[{move: KH to 4, ask: Where}]", TWO_GAPS), quiz=True)
    assert (do(session, "kh 5"), line_of(session)) == (["right-column"], ["KH to 4"])


def test_a_variation_may_ask_for_the_move_that_the_game_missed():
    moves = "- move: draw\n  variations: [{moves: [{move: AH up, ask: Better}]}]\n- draw"
    session = sitting(with_moves(moves), quiz=True)
    assert do(session, "draw") == ["refutation", "try-again"]
    assert (do(session, "ah"), line_of(session)) == (["right"], ["AH to F"])
    do(session, "next")
    assert session.here is session.cursor.main[1]


def test_quiz_all_leaves_out_forced_moves_and_bad_ones():
    session = sitting(with_moves("- AH up\n- draw?\n- 2H up"))
    assert [bool(question_at(stop, "all")) for stop in session.cursor.main] == [True, False, True, False]
    forced = sitting("deal: {up: 4S 4C 9C 9S KC KS 7C, stock: 2D}\nmoves: [draw]")
    assert do(forced, "quiz all") == ["quiz-empty"]


def test_a_harmless_move_is_no_answer_and_costs_nothing():
    session = sitting(tutor.load("turning-up"), quiz=True)
    assert (do(session, "draw"), session.here.number) == (["harmless"], 0)
    do(session, "js 2")
    assert score(session) == {"found": 1}


def test_a_card_down_from_its_foundation_does_not_solve_a_puzzle():
    session = puzzle("puzzle-1")
    assert (do(session, "8h 3"), session.here.number) == (["harmless"], 0)


def puzzle(name):
    menu = Menu(bundled_course(), Record())
    return resumed(menu, name)


@pytest.mark.parametrize("name", sorted(bundled_course().puzzles))
def test_a_puzzle_takes_the_learners_decisions_and_plays_the_rest(name):
    session, decisions = puzzle(name), 0
    while question := session.activity.question:
        do(session, str(question.step.move))
        decisions += 1
    assert (decisions > 2, session.here.table.won, ticks(Menu(bundled_course(), session.record))) == (
        True,
        True,
        [name],
    )


@pytest.mark.parametrize("typed", [["quiz", "end"], ["show me", "jc 6", "qd 1"]])
def test_a_puzzle_that_was_only_read_is_not_done(typed):
    session = puzzle("puzzle-1")
    do(session, *typed)
    assert (session.here.table.won, ticks(Menu(bundled_course(), session.record))) == (True, [])


@pytest.mark.parametrize("name", ["turning-up", "idle-moves", "three-passes", "puzzle-3"])
def test_every_nudge_leads_to_the_answer(name):
    session = sitting(tutor.load(name), quiz=True)
    while do(session, "end") is not None and (question := session.activity.question):
        do(session, "hint 3")
        assert session.coaching.hinted.hint.move == question.step.move
        do(session, "show me")
