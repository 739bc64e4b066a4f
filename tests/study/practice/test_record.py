import json
import re
from pathlib import Path

import pytest

import tutor
from tests.playing import ONE_CHANCE, do, line_of, own_game, sitting
from tutor.cli.launch import home_menu
from tutor.coach.reviews import review
from tutor.rules import DRAW, LENIENT, USUAL
from tutor.study.activities.own_game import OwnGame
from tutor.study.activities.quiz import begin_quiz
from tutor.study.menu import DAILY, GAMES_A_PAGE, PAST, PRACTICE, RECORD
from tutor.study.presenter.display import present
from tutor.study.record import games
from tutor.study.record.games import Cost
from tutor.study.record.statistics import HINTS_WIN, statistics_of
from tutor.study.session import Session
from tutor.study.store import OWN_GAME, Bookmark
from tutor.text import Voice

AT_STAKE = -review(tutor.loads(ONE_CHANCE).start, [DRAW, DRAW]).moves[1].decision
WIN = ["draw", "as up", "draw", "2s up, 3s up, 4s up, 5s up, 6s up, 7s up, 8s up, 9s up", "finish"]


@pytest.fixture
def menu():
    return home_menu()


def play(menu, *typed):
    session = own_game(ONE_CHANCE)
    session.store = menu.store
    do(session, *typed)
    return session


def flags(menu):
    return [game[1:5] for game in games.latest(menu.store.database, 9)]


@pytest.mark.parametrize(
    ("typed", "ended", "won", "hinted", "undone"),
    [
        (["draw"], False, False, False, False),
        (["draw", "draw"], True, False, False, False),
        (WIN, True, True, False, False),
        (["hint", *WIN], True, True, True, False),
        (["draw", "plan", *WIN[2:]], True, True, True, False),
        (["draw", "draw", "back", *WIN[1:]], True, True, False, True),
        (["draw", "back", *WIN], True, True, False, False),
        ([*WIN, "start", "draw", "draw"], True, True, False, False),
        (["draw", "draw", "retry", *WIN[1:]], True, False, False, False),
    ],
    ids=["begun", "stuck", "won", "hint", "plan", "undo", "the same move again", "replayed", "retried"],
)
def test_how_a_game_went(menu, typed, ended, won, hinted, undone):
    play(menu, *typed)
    assert flags(menu) == [(ended, won, hinted, undone)]


def test_a_game_goes_on_as_the_same_one_and_ends_when_another_begins(menu):
    do(Session(OwnGame("24", USUAL), menu.store), "hint", "draw")
    do(home_menu().resume(OWN_GAME), "draw")
    assert (flags(menu), statistics_of(menu.store.database).tallies) == ([(False, False, True, False)], [])
    do(Session(OwnGame("25", LENIENT), menu.store), "draw")
    assert statistics_of(menu.store.database).tallies == [(USUAL, 1, 0, 0, 0, 1, 0)]


def test_reading_a_lesson_is_no_game_and_its_mistakes_are_not_the_readers(menu):
    session = sitting(ONE_CHANCE + "moves: [draw, draw]")
    session.store = menu.store
    do(session, "end", "review")
    assert (session.debrief.mistakes, flags(menu), statistics_of(menu.store.database).due) == ([2], [], 0)


def test_a_review_measures_the_game_and_names_the_habit(menu):
    play(menu, "draw", "draw")
    play(menu, *WIN)
    statistics = statistics_of(menu.store.database)
    assert (statistics.given_away, statistics.habit) == ([AT_STAKE, 0.0], ("passes", 1, AT_STAKE))
    lesson, puzzles = (entry for entry in menu.record_entries(statistics) if entry.habit)
    assert (menu.open(lesson).activity.key, puzzles.key) == ("three-passes", PRACTICE)
    assert menu.open(puzzles).here.table.rules.passes


def test_the_trend_and_the_habit_are_those_of_the_latest_games(menu):
    database = menu.store.database
    for n in range(40):
        place = Bookmark(["draw"], deal="1", started=f"2030-01-01T00:00:{n:02}+00:00")
        games.keep(database, place, won=False)
        games.keep_review(
            database, place, [Cost(1, "idle", 0.9) if n < 10 else Cost(1, "triples", 0.3 if n < 25 else 0.1)]
        )
    statistics = statistics_of(database)
    assert (statistics.trend, statistics.habit) == (
        pytest.approx((0.3, 0.1)),
        ("triples", 30, pytest.approx(6)),
    )
    *first, older = menu.record_entries(statistics)
    assert (older.key, sum(entry.key == PAST for entry in first)) == (RECORD, GAMES_A_PAGE)
    assert menu.record_entries(statistics, older.skip)[-1].past.bookmark.started.startswith(
        "2030-01-01T00:00:00"
    )


def test_a_past_game_can_be_opened_reviewed_and_saved(run, menu, tmp_path):
    run("play", "--deal", "24", "--draw", "3", stdin="draw\ndraw\n")
    run("play", "--deal", "25", stdin="draw\n")
    assert run("play", "--past", "2", stdin=f"review\nsave {tmp_path / 'old.yaml'}\nback\n").exit_code == 0
    assert len(tutor.load(tmp_path / "old.yaml").moves) == 2
    assert [game.given_away is None for game in games.latest(menu.store.database, 9)] == [True, False]
    assert (menu.store.bookmarks[OWN_GAME].deal, line_of(menu.resume(OWN_GAME))) == ("25", ["draw"])
    assert [run("play", "--past", n).exit_code for n in ("3", "0", "9" * 30)] == [1, 1, 1]


def test_a_quiz_leaves_its_best_score_beside_the_tick(menu):
    for answer in (lambda question: str(question.step.move), lambda _: "show me"):
        session = menu.resume("turning-up")
        begin_quiz(session, "asked")
        while do(session, "end") is not None and (question := session.activity.question):
            do(session, answer(question))
    (entry,) = (entry for entry in menu.entries() if entry.score)
    statistics, n = statistics_of(menu.store.database), entry.score.asked
    assert (entry.key, entry.done, entry.score) == ("turning-up", True, (n, n))
    assert (statistics.quizzes, statistics.questions) == (2, (n, 2 * n))


def test_the_deal_of_the_day_is_ticked_once_it_is_won(menu, run):
    (entry,) = (entry for entry in menu.entries() if entry.key == DAILY)
    game = menu.open(entry).activity
    assert f"Deal {game.deal}" in run("play", "--deal", "today").stdout
    games.keep(menu.store.database, game.bookmark(Bookmark(["draw"])), won=True)
    assert (entry.done, menu.entries()[-2].done) == (False, True)


@pytest.mark.parametrize(("rules", "points"), [(LENIENT, "Score 0"), (USUAL, "Vegas -$52")], ids=str)
def test_ones_own_game_shows_a_score(rules, points):
    assert present(Session(OwnGame("24", rules)), Voice(), "keys").status[-1] == points


@pytest.mark.parametrize("options", [[], ["--ascii"], ["--lang", "de"]], ids=str)
def test_the_statistics_in_print(run, menu, options):
    for _ in range(2):
        play(menu, "draw", "draw")
        play(menu, *WIN)
    printed = run("stats", *options).stdout
    assert ("2 of 4" in printed or "2 von 4" in printed, "three-passes" in printed) == (True, True)
    assert printed.isascii() == ("--ascii" in options)
    told = json.loads(run("stats", "--json").stdout)
    assert (told["games"], told["won"], told["given_away"]) == (4, 2, [AT_STAKE, 0] * 2)


def test_the_line_menu_leads_to_the_record_and_on_to_a_past_game(run, menu):
    run("play", "--deal", "24", stdin="draw\n")
    number = len(menu.entries()) - 1
    printed = run("--screen-reader", stdin=f"{number}\n2\n").stdout
    assert "Nothing is due" in printed
    assert "1. draw" in printed


def test_the_hints_rates_are_the_manuals():
    row = re.search(
        r"\| \*\*won\*\*.*", (Path(__file__).parents[3] / "docs/maintainers/hints.md").read_text("utf-8")
    )
    assert [round(float(rate)) / 100 for rate in re.findall(r"\*\*([\d.]+)%", row[0])] == list(
        HINTS_WIN.values()
    )
