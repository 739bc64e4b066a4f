"""Deals that are chosen by their grade."""

import random
from datetime import date, timedelta
from itertools import product

import pytest

import tutor
from tests.playing import dealt, do
from tests.search.samples import compiled_only
from tests.ui.web.tab import Tab
from tutor.cli.launch import home_menu
from tutor.coach.difficulty import grade, hints_win
from tutor.coach.habits import HabitPlayer
from tutor.play import dealing
from tutor.play.daily import deal_of, grade_of
from tutor.play.dealing import ChooseDeal, listed_deals
from tutor.play.menu import NewGame
from tutor.play.puzzles import RULE_SETS
from tutor.play.session import Session
from tutor.record.preferences import Preferences, preferences_in
from tutor.rules import LENIENT, Rules, deal_numbered
from tutor.rules.deals import DIFFICULTIES


@pytest.mark.sampled
@compiled_only
@pytest.mark.parametrize(("rules", "difficulty"), list(product(RULE_SETS, DIFFICULTIES)), ids=str)
def test_a_listed_deal_has_its_grade_and_the_hints_win_it(rules, difficulty):
    """If this fails after a change to the hints, run training/graded_deals.py."""
    deals = listed_deals()[rules, difficulty]
    table = deal_numbered(random.Random(0).choice(deals), rules)
    assert (len(set(deals)), grade(table), hints_win(table)) == (100, difficulty, True)


def test_the_habits_win_easy_deals_and_lose_hard_ones_in_other_games_too():
    player = HabitPlayer(random.Random("other"))
    easy, hard = (
        sum(player.wins(deal_numbered(deal)) for deal in listed_deals()[LENIENT, difficulty][:30])
        for difficulty in ("easy", "hard")
    )
    assert (easy >= 26, hard <= 4) == (True, True)


def test_the_deal_of_the_day_has_the_grade_that_it_says():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(4)]
    assert [grade(deal_numbered(deal_of(day))) for day in days] == list(map(grade_of, days))


@compiled_only
def test_other_rules_get_their_deal_by_a_search():
    random.seed(0)
    shares, choice = [], ChooseDeal(Rules(1, 3, whole_runs=True), difficulty="medium")
    table = deal_numbered(choice.run(shares.append), choice.rules)
    assert (choice.searches, grade(table), hints_win(table)) == (True, "medium", True)
    assert shares == sorted(shares) != []


def test_a_listed_deal_does_not_come_twice(monkeypatch):
    monkeypatch.setitem(listed_deals(), (LENIENT, "hard"), ["5", "6"])
    menu = home_menu()
    do(Session(dealt("5", LENIENT), menu.record), "draw")
    session = menu.open(NewGame(Preferences(difficulty="hard")))
    assert session.activity.deal == "6"
    do(session, "draw")
    assert menu.open(NewGame(Preferences(difficulty="hard"))).pending.request.searches


def test_the_next_deal_has_the_same_grade():
    session = home_menu().open(NewGame(Preferences(difficulty="easy")))
    first = session.activity.deal
    do(session, "draw", "onward")
    assert session.activity.deal in set(listed_deals()[LENIENT, "easy"]) - {first}


def test_a_search_that_finds_nothing_says_so(run, monkeypatch):
    monkeypatch.setattr(dealing, "SECONDS", 1e-9)
    result = run("new", "-", "--difficulty", "easy", "--draw", 3, "--passes", 1)
    assert (result.exit_code, "choose another grade" in result.stderr, result.stdout) == (1, True, "")
    tab = Tab("deal=random&draw=3&passes=1&difficulty=easy&remember")
    assert preferences_in(tab.record) == Preferences()
    assert "choose another grade" in tab.text
    assert tab.type("any")["title"].startswith("Deal ")


def test_the_option(run):
    game = tutor.loads(run("new", "-", "--deal", "random", "--difficulty", "hard", "--draw", 3).stdout)
    assert any(game.start == deal_numbered(deal, Rules(3)) for deal in listed_deals()[Rules(3), "hard"])
    assert "(easy)" in run("play", "--deal", "random", "--difficulty", "EASY").stdout
    for command in ("play --deal 5", "play --deal today", "play sample", "new - --deal 5"):
        assert run(*command.split(), "--difficulty", "easy").exit_code == 2
