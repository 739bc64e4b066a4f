import random

import pytest

from benchmarks.deals import shuffled_deal
from tests.playing import ONE_CHANCE, do, line_of, own_game, sitting, think_less
from tutor.coach.reviews import review, would_be_marked
from tutor.rules import USUAL


@pytest.fixture
def session():
    session = own_game(ONE_CHANCE)
    assert do(session, "warn", "draw") == []
    return session


def test_a_costly_move_is_stopped_and_played_when_it_is_made_again(session):
    assert (do(session, "draw"), line_of(session)) == (["warning"], ["draw"])
    do(session, "hint", "draw")
    assert (line_of(session), session.activity.game.hinted) == (["draw", "draw"], True)


def test_another_move_can_be_played_instead(session):
    assert (do(session, "draw", "as up"), line_of(session)) == ([], ["draw", "AS to F"])


def test_a_list_of_moves_stops_there():
    session = own_game(ONE_CHANCE)
    assert (do(session, "warn", "draw, draw, 2s up"), line_of(session)) == (
        ["warning", "list-stops"],
        ["draw"],
    )


def test_the_warning_shows_no_card_and_names_no_better_move(run):
    printed = run("play", ONE_CHANCE, "--warn", stdin="draw\ndraw\n").stdout
    after = printed.rpartition("> draw")[2]
    assert "better move" in after
    assert "♠" not in after


def test_it_can_be_turned_off(session):
    assert (do(session, "warn"), do(session, "draw")[:1] != ["warning"]) == (["warn-off"], True)


def test_a_question_judges_its_own_answers():
    session = sitting(ONE_CHANCE + "moves: [draw, {move: AS to F, ask: Which}]", quiz=True)
    assert do(session, "warn", "next", "draw") == ["not-it"]


def test_it_stops_the_moves_that_a_review_marks(monkeypatch):
    think_less(monkeypatch)
    rng, stopped, marked = random.Random(0), [], []
    for seed in range(3):
        start = table = shuffled_deal(seed, USUAL)
        moves = []
        while len(moves) < 25:
            moves.append(rng.choice([*table.choices(), table.stock_move]))
            stopped.append(would_be_marked(table.view(), moves[-1]))
            table = table.after(moves[-1])
        marked += [bool(judged.better) for judged in review(start, moves).moves]
    assert (stopped, any(marked)) == (marked, True)
