"""Records in format 1, as commit 6878e11 wrote them: on disk, in a browser's storage and as downloads."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.playing import do, line_of, resumed, ticks
from tests.released.test_released import assert_fits
from tests.ui.web.tab import Tab
from tutor.cli.launch import home_menu
from tutor.play.menu import CourseLesson, GameUnderWay
from tutor.record import schedule
from tutor.record.database import Record
from tutor.record.storage import RecordFile
from tutor.script import Course
from tutor.ui.web.site.journal import JournalledRecord

OLD = Path(__file__).with_name("format-1")
STATISTICS = json.loads((OLD / "stats.json").read_text("utf-8"))


def change(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement, values)


@pytest.fixture
def file(data_folder):
    return shutil.copy(OLD / "record.sqlite", data_folder)


@pytest.fixture(params=["on disk", "downloaded"])
def menu(request, data_folder):
    if request.param == "on disk":
        request.getfixturevalue("file")
    else:
        Tab("record", RecordFile()).send("load-record", text=(OLD / "download.json").read_text("utf-8"))
    return home_menu()


def test_its_statistics_are_as_they_were(menu, run):
    told = json.loads(run("stats", "--json").stdout)
    assert all(game.pop("counted") for game in told["latest"])
    assert_fits(told | {"due": 0}, STATISTICS | {"unfinished": 2})


def test_its_ticks_and_places_come_along(menu):
    quiz = resumed(menu, "turning-up")
    assert (ticks(menu), resumed(menu, "sample").here.number) == (["rules"], 3)
    assert (quiz.here.number, quiz.activity.quiz.attempt.results) == (1, {"1. JS to 2": "shown"})


def test_its_games_go_on_with_all_their_moves_and_corrections(menu):
    table, deal = (menu.open(entry) for entry in menu.entries() if isinstance(entry, GameUnderWay))
    assert str(table.here.table).startswith("4C | 1/8D | 2/9C | 2/2C")
    assert line_of(deal) == ["QD to 7", "draw", "draw"]


def test_its_schedule_comes_along(menu):
    exercises = menu.record.select(schedule.Exercise)
    assert [(each.due, bool(each.card)) for each in exercises] == [("2026-12-30", True)] * 4


def test_a_teachers_course_is_known_in_another_place(menu):
    ours = menu.for_course(Course(OLD / "class"))
    scores = [entry.progress.score for entry in ours.entries() if isinstance(entry, CourseLesson)]
    assert (ticks(ours), scores) == (["1-aces"], [(1, 1), (0, 1)])
    assert resumed(ours, "2-queens").here.number == 2


def test_a_course_that_is_still_in_its_place_can_then_be_renamed(file, tmp_path):
    folder = shutil.copytree(OLD / "class", tmp_path / "class")
    change(file, "UPDATE done SET key = ? WHERE key LIKE '%aces%'", json.dumps(str(folder / "1-aces.yaml")))
    assert ticks(menu := home_menu()) == ["rules"]
    (folder / "1-aces.yaml").rename(folder / "up.yaml")
    assert ticks(menu.for_course(Course(folder))) == ["up"]


def test_a_changed_byte_costs_one_game(file, run):
    change(file, "UPDATE games SET bookmark = 'x' || bookmark WHERE passes = 1")
    result = run("stats", "--json")
    assert (json.loads(result.stdout)["games"], "One entry" in result.stderr) == (
        STATISTICS["games"] - 1,
        True,
    )
    assert "AS to F" in home_menu().record.query("SELECT data FROM damaged")[0][0]


def test_a_game_that_was_ended_by_the_next_can_be_taken_up(file, run):
    run("play", "--past", 4, stdin="draw\n")
    assert json.loads(run("stats", "--json").stdout)["unfinished"] == 3


def test_a_record_that_cannot_be_written_is_read_all_the_same(file):
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert (ticks(menu := home_menu()), do(resumed(menu, "sample"), "next")) == (["rules"], ["locked"])
    assert resumed(home_menu(), "sample").here.number == 4


def test_a_browsers_file_comes_along(tmp_path):
    record = JournalledRecord(tmp_path)
    record.take_old_file(OLD / "browser.sqlite")
    tab = Tab("", record, OLD / "class")
    assert [(row["done"], row["state"]) for row in tab.rows("course")] == [
        (True, "Quiz 1/1"),
        (False, "at move 1"),
    ]
    assert [row["title"] for row in tab.rows("going")] == ["Go on: Deal 4", "Go on: A place for the queen"]


@pytest.mark.parametrize("days", [("monday", "tuesday"), ("tuesday", "monday")], ids=str)
def test_a_later_download_brings_the_win(days):
    tab = Tab("record", Record())
    for day in days:
        tab.send("load-record", text=(OLD / f"record-{day}.json").read_text("utf-8"))
    assert [row["state"] for row in tab.rows("past")] == ["won"]
