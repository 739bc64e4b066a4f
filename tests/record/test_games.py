import json
import re
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

import tutor
from tests.helpers import one_pass_short
from tests.playing import ONE_CHANCE, ONE_CHANCE_WIN, dealt, do, own_game, resumed, sitting, ticks
from tutor.cli.launch import home_menu
from tutor.coach.reviews import review
from tutor.play.daily import deal_of, grade_of
from tutor.play.menu import (
    GAMES_A_PAGE,
    GAMES_AT_HOME,
    DailyDeal,
    Exercises,
    GameUnderWay,
    HabitLesson,
    PastGame,
    RecordPage,
)
from tutor.play.session import Session
from tutor.present.display import present
from tutor.record import database, games
from tutor.record.games import Mistake, PlayedGame
from tutor.record.logs import Start
from tutor.record.statistics import HINTS_WIN, statistics_of
from tutor.rules import DRAW, LENIENT, USUAL
from tutor.text import Voice

AT_STAKE = -review(tutor.loads(ONE_CHANCE).start, [DRAW, DRAW]).moves[1].decision
WIN = ONE_CHANCE_WIN
TABLE = "4S | 1/8D | 2/9C | 3/AH | 4/7C | 5/3D | 6/10H"


@pytest.fixture
def menu():
    return home_menu()


@pytest.fixture
def play(run):
    """Plays in the terminal, and gives the statistics."""

    def playing(*arguments, typed=""):
        assert run("play", *arguments, stdin=typed.replace("; ", "\n") + "\n").exit_code == 0
        return json.loads(run("stats", "--json").stdout)

    return playing


def played(menu, *typed):
    session = own_game(ONE_CHANCE, menu.record)
    do(session, *typed)
    return session


def flags(menu):
    return [
        (game.log.outcome, game.hinted, game.undone)
        for game in games.latest(menu.record, 9)
        if not game.uncounted
    ]


def facts(statistics, *keys):
    return [tuple(game[key] for key in keys) for game in statistics["latest"]]


@pytest.mark.parametrize(
    ("typed", "outcome", "hinted", "undone"),
    [
        pytest.param(["draw"], None, False, False, id="begun"),
        pytest.param(["draw", "draw"], "lost", False, False, id="stuck"),
        pytest.param(WIN, "won", False, False, id="won"),
        pytest.param(WIN[:-1], "won", False, False, id="a sure win"),
        pytest.param(["hint", *WIN], "won", True, False, id="hint"),
        pytest.param(["draw", "plan", *WIN[2:]], "won", True, False, id="plan"),
        pytest.param(["draw", "why"], None, True, False, id="why"),
        pytest.param(["draw", "review"], None, True, False, id="a review in mid-game"),
        pytest.param([*WIN, "review", "start", "hint"], "won", False, False, id="help after the end"),
        pytest.param(["draw", "draw", "back", *WIN[1:]], "won", False, True, id="undo"),
        pytest.param(["draw", "draw", "back", "as up"], None, False, True, id="under way again"),
        pytest.param(["draw", "back", *WIN], "won", False, False, id="the same move again"),
        pytest.param([*WIN, "start", "draw", "draw"], "won", False, False, id="replayed"),
        pytest.param([*WIN[:-1], "back", "finish"], "won", False, False, id="finished from further back"),
        pytest.param(["draw", "draw", "retry", *WIN[1:]], "lost", False, False, id="retried"),
        pytest.param(["draw", "give up", "hint"], "put away", False, False, id="help after giving up"),
        pytest.param(["draw", "give up", "hint", *WIN[1:]], "won", True, False, id="and then won"),
        pytest.param(["draw", "give up", "as up"], None, False, False, id="taken up again"),
    ],
)
def test_how_a_game_went(menu, typed, outcome, hinted, undone):
    played(menu, *typed)
    assert flags(menu) == [(outcome, hinted, undone)]


@pytest.mark.parametrize(
    "typed", [[*WIN, "start", "draw", "draw"], ["draw", "draw", "retry", *WIN[1:]]], ids=str
)
def test_a_second_try_is_kept_beside_the_game_and_not_counted(menu, typed):
    session = played(menu, *typed)
    second, _ = games.latest(menu.record, 9)
    assert (second.uncounted, menu.open_played(second).here.table) == (True, session.here.table)
    assert [tally.games for tally in statistics_of(menu.record).tallies] == [1]


def test_beginning_another_game_ends_nothing(play):
    play("--deal", 24, typed="draw")
    play(TABLE, typed="ah f; 2c")
    play(TABLE.replace("4S", "4C"), typed="quit")
    told = play("--deal", 25, typed="draw; onward; draw")
    assert (told["games"], told["unfinished"]) == (0, 4)
    assert games.count_under_way(home_menu().record) == 5


@pytest.mark.parametrize("looking", ["go 1", "start", "back; back", "start; draw", "start; hint; review"])
def test_looking_back_changes_no_move(play, run, looking):
    told = play("--deal", 24, typed=f"draw; draw; ac up; {looking}")
    assert facts(told, "moves", "undone") == [(3, False)]
    assert "3. A♣ to F" in run("play", "--resume").stdout


def test_help_counts_at_once_and_in_a_later_game_on_that_deal(play):
    assert play("--deal", 24, typed="hint 3")["latest"] == []
    play("--deal", 25, typed="draw")
    assert facts(play("--deal", 24, typed="draw"), "deal", "hinted") == [("24", True), ("25", False)]


def test_help_in_a_second_game_on_a_deal_counts_in_the_first(play, run):
    play("--deal", 24, typed="draw")
    assert "earlier one on this deal" in run("play", "--deal", 24, stdin="hint\n").stdout
    assert facts(play("--resume", typed="draw"), "moves", "hinted") == [(2, True)]


def test_a_game_that_is_proved_lost_has_ended(menu):
    session = own_game(one_pass_short(), menu.record)
    do(session, "draw")
    assert (flags(menu), do(session, "winnable")) == ([(None, False, False)], ["verdict-lost"])
    assert flags(menu) == [("lost", True, False)]


def test_giving_up_is_a_loss_only_on_a_deal(play):
    play(TABLE, typed="ah f; 2c; give up")
    told = play("--deal", 24, typed="draw; give up")
    assert (told["games"], told["won"], told["unfinished"], facts(told, "ended")) == (1, 0, 0, [(True,)] * 2)


def test_a_restart_keeps_the_moves_so_far_and_counts_once_with_undo(play):
    told = play("--deal", 24, typed="draw; draw; restart; ac up")
    assert facts(told, "moves", "counted", "undone") == [(1, True, True), (2, False, True)]
    assert (told["games"], told["unfinished"]) == (0, 1)
    told = play("--resume", typed="give up")
    assert (told["games"], told["unfinished"]) == (1, 0)


def test_the_line_menu_restarts_a_game_or_gives_it_up(play, run, menu):
    play("--deal", 24, typed="draw")
    play("--deal", 25, typed="draw; draw")
    last = len(menu.entries())
    printed = run("--plain", stdin=f"give up {last}\nrestart {last - 1}\n").stdout
    assert f'"give up {last - 1}"' in printed
    assert [(game.log.start.deal, game.log.moves) for game in games.under_way(menu.record, 9)] == [("25", [])]


@pytest.mark.parametrize(
    ("rules", "typed", "shown"),
    [
        ("", "ah f; 2c; fix 4s 4c", "4C | 1/8D | 2/9C | 2/2C"),
        ("", "ah f; 2c; fix 2c 2s", "4S | 1/8D | 2/9C | 2/2S"),
        ("", "ah f; 2c; draw; 5h; start; fix 4s 4c", "4C | 1/8D | 2/9C | 2/2C"),
        ("", "ah f; 2c; back; ah f; 2s", "4S | 1/8D | 2/9C | 2/2S"),
        ("", "ah f; 2c; 3d 1; 9h; start; ah f", "4S 3D | 1/8D | 2/9C | 2/2C | 4/7C | 4/9H"),
        (" | waste 9D | draw 3", "draw; 5h -", "stock 0"),
    ],
)
def test_a_correction_is_kept_and_is_no_undo(play, run, rules, typed, shown):
    assert facts(play(TABLE + rules, typed=typed), "undone") == [(False,)]
    assert shown in run("play", "--past", 1, stdin="line\n").stdout


def test_playing_on_after_a_lesson_is_a_game_of_ones_own(menu):
    session = resumed(menu, "sample")
    do(session, "end", "draw", "draw")
    end = session.here.table
    assert do(session, "return") == ["moves-kept"]
    (entry,) = (entry for entry in menu.entries() if isinstance(entry, GameUnderWay))
    own = menu.open(entry)
    assert (own.here.table, present(own, Voice(), "keys").title) == (end, "After “The sample game”")
    do(own, "draw")
    do(session, "redo", "redo", "redo")
    assert (session.here.table, ticks(menu)) == (own.here.table, ["sample"])


@pytest.mark.parametrize(("draws", "kept"), [(2, 0), (3, 1)])
def test_a_short_try_beside_the_script_is_no_game(menu, draws, kept):
    session = resumed(menu, "sample")
    do(session, *["draw"] * draws, "return", *["redo"] * draws)
    assert (session.here.number, games.count_played(menu.record)) == (draws, kept)


def test_reading_a_lesson_is_no_game_and_its_mistakes_are_not_the_readers(menu):
    session = Session(sitting(ONE_CHANCE + "moves: [draw, draw]").activity, menu.record)
    do(session, "end", "review")
    assert (session.coaching.reviewed.mistakes, flags(menu), statistics_of(menu.record).due) == ([2], [], 0)


def test_the_switches_are_as_they_were_left(play, menu):
    play("--deal", 24, typed="warn; seen; draw")
    play("--deal", 25, typed="draw")
    sessions = [menu.open_played(game) for game in games.under_way(menu.record, 9)]
    assert [(each.switches.warnings, each.stock_in_sight) for each in sessions] == [
        (False, False),
        (True, True),
    ]


def test_a_clock_that_was_ahead_does_not_decide_the_order(play, run, monkeypatch):
    ahead = database.now() + timedelta(400)
    with monkeypatch.context() as wrong:
        for module in (database, games):
            wrong.setattr(module, "now", lambda: ahead)
        play("--deal", 24, typed="draw")
    assert facts(play("--deal", 25, typed="draw"), "deal") == [("25",), ("24",)]
    assert "Deal 25" in run("play", "--resume").stdout


def test_a_review_measures_the_game_and_repeated_mistakes_name_the_habit(menu):
    played(menu, "draw", "draw")
    played(menu, *WIN)
    statistics = statistics_of(menu.record)
    assert (statistics.given_away, statistics.habit) == ([AT_STAKE, 0.0], None)
    for _ in range(2):
        played(menu, "draw", "draw")
    statistics = statistics_of(menu.record)
    assert statistics.habit == ("passes", 3, pytest.approx(3 * AT_STAKE))
    _, lesson, puzzles, *_ = menu.record_entries(statistics, RecordPage())
    assert (lesson, puzzles) == (HabitLesson("passes"), Exercises(topic="passes"))
    assert (menu.open(lesson).activity.key, bool(menu.open(puzzles).here.table.rules.passes)) == (
        "three-passes",
        True,
    )


def game_of(deal, **facts):
    game = PlayedGame.new(Start(str(deal)))
    return replace(game.with_log(game.log.leading_to(game.log.start, ("draw",))), **facts)


def test_the_trend_the_habit_and_the_lists_are_those_of_the_latest_games(menu):
    for n in range(40):
        mistake = Mistake(1, "idle", 0.9) if n < 10 else Mistake(1, "triples", 0.3 if n < 25 else 0.1)
        menu.record.save(
            games.stamped(menu.record, game_of(n + 1, mistakes=[mistake], given_away=mistake.cost))
        )
    statistics = statistics_of(menu.record)
    assert (statistics.trend, statistics.habit) == (
        pytest.approx((0.3, 0.1)),
        ("triples", 30, pytest.approx(6)),
    )
    *going, all_of_them = menu.entries()[: GAMES_AT_HOME + 1]
    assert [entry.game.log.start.deal for entry in going] == ["40", "39", "38", "37"]
    for page, kind in ((RecordPage(), PastGame), (all_of_them, GameUnderWay)):
        *first, older = menu.record_entries(statistics, page)
        assert sum(isinstance(entry, kind) for entry in first) == GAMES_A_PAGE
        assert menu.record_entries(statistics, older)[-1].game.log.start.deal == "1"


def test_a_past_game_can_be_opened_reviewed_and_saved(play, run, tmp_path):
    play("--deal", 24, "--draw", 3, typed="draw; draw")
    play("--deal", 25, typed="draw")
    told = play("--past", 2, typed=f"review; save {tmp_path / 'old.yaml'}; back")
    assert len(tutor.load(tmp_path / "old.yaml").moves) == 2
    assert [game["given_away"] is None for game in told["latest"]] == [True, False]
    assert [run("play", "--past", n).exit_code for n in ("3", "0", "9" * 30)] == [1, 1, 1]


def test_the_deal_of_the_day_goes_on_and_is_ticked_once_it_is_won(menu, play):
    def entry():
        return next(entry for entry in menu.entries() if isinstance(entry, DailyDeal))

    play("--deal", "today", typed="draw")
    do(menu.open(entry()), "draw")
    told = play("--deal", database.today().isoformat(), typed="draw")
    assert facts(told, "deal", "moves", "ended") == [(deal_of(database.today()), 3, False)]
    game = entry().game
    assert not entry().won
    menu.record.save(game.with_log(game.log.ended("won")))
    assert entry() == DailyDeal(True, None, entry().difficulty)


def test_a_date_is_that_days_deal(run, tmp_path):
    day = database.date(2026, 12, 28)
    deal = deal_of(day)
    assert all(
        f"Deal {deal} (2026-12-28, {grade_of(day)})" in run("play", "--deal", typed).stdout
        for typed in ("2026-12-28", "28.12.2026")
    )
    assert f"number: {deal}" in run("new", "-", "--deal", "2026-12-28").stdout
    assert "there is no day 2026-02-30" in run("play", "--deal", "2026-02-30").stderr


@pytest.mark.parametrize(("rules", "points"), [(LENIENT, "Score 0"), (USUAL, "Vegas -$52")], ids=str)
def test_ones_own_game_shows_a_score(rules, points):
    assert present(Session(dealt("24", rules)), Voice(), "keys").status[-1] == points


@pytest.mark.parametrize("options", [[], ["--ascii"], ["--lang", "de"]], ids=str)
def test_the_statistics_in_print(run, menu, options):
    for _ in range(3):
        played(menu, "draw", "draw")
        played(menu, *WIN)
    printed = run("stats", *options).stdout
    assert ("3 of 6" in printed or "3 von 6" in printed, "three-passes" in printed) == (True, True)
    assert printed.isascii() == ("--ascii" in options)
    told = json.loads(run("stats", "--json").stdout)
    assert (told["games"], told["won"], told["given_away"]) == (6, 3, [AT_STAKE, 0] * 3)


def test_only_what_is_due_stands_under_today(run):
    run("practice", stdin="show me\n")
    assert "Today\nNothing is due.\n\nSo far\nPuzzles: 0 of 1" in run("stats").stdout


def test_the_line_menu_leads_to_the_record_and_on_to_a_past_game(run, menu):
    run("play", "--deal", "24", stdin="draw\n")
    number = re.search(r"(\d+)\. Your record", run("--plain").stdout)[1]
    printed = run("--screen-reader", stdin=f"{number}\n2\n").stdout
    assert "Nothing is due" in printed
    assert "1. draw" in printed


def test_the_hints_rates_are_the_manuals():
    manual = (Path(__file__).parents[2] / "docs/maintainers/hints.md").read_text("utf-8")
    rates = re.findall(r"\*\*([\d.]+)%", re.search(r"\| \*\*won\*\*.*", manual)[0])
    rates += re.findall(r"([\d.]+)%; ", manual)  # with house rules
    assert [float(rate) / 100 for rate in rates] == pytest.approx(list(HINTS_WIN.values()), abs=0.0051)
