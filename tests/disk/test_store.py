import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import patch

import pytest

from tests.helpers import with_moves
from tests.playing import codes, do, line_of
from tutor.cli.launch import home_menu
from tutor.disk.store import DiskStore, data_folder
from tutor.rules import USUAL
from tutor.script import bundled_course
from tutor.study import dispatch
from tutor.study.activities.own_game import OwnGame
from tutor.study.menu import Menu, suggested
from tutor.study.session import Session
from tutor.study.store import OWN_GAME, Bookmark


@pytest.fixture
def saved():
    return data_folder() / "progress.json"


def test_the_folder_is_the_platforms(monkeypatch, tmp_path):
    monkeypatch.delenv("TUTOR_DATA_DIR")
    monkeypatch.setattr("tutor.disk.store.user_data_path", lambda name, appauthor: tmp_path / name)
    assert data_folder() == tmp_path / "klondike-tutor"


@pytest.mark.parametrize(
    "typed", [["go 7"], ["go 11", "var"], ["go 3", "draw", "draw"], ["quiz", "ah", "end"]]
)
def test_a_lesson_goes_on_where_it_was_left(typed):
    session = home_menu().resume("sample")
    do(session, *typed)
    again = home_menu().resume("sample")
    assert (line_of(again), again.here.scripted) == (line_of(session), session.here.scripted)
    assert again.activity.bookmark(Bookmark()) == session.activity.bookmark(Bookmark())


def test_named_cards_are_remembered(tmp_path):
    path = tmp_path / "real.yaml"
    path.write_text("rules: {draw: 3}\ndeal: {up: 4S 8D 9C AH 7C 3D 10H}")
    session = home_menu().resume(str(path))
    do(session, "ah", "8d 3 shows kc", "draw", "ac", "ac up", "5d", "2h", "draw", "name 2c 3c")
    assert session.here.table.unnamed_places() == []
    assert home_menu().resume(str(path)).here.table == session.here.table


def test_a_changed_file_is_followed_as_far_as_it_fits(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(with_moves("[draw, draw, AC up]"))
    do(home_menu().resume(str(path)), "draw", "draw", "ac", "draw")
    path.write_text(with_moves("[draw]").replace("6H AC", "AC 6H"))
    assert line_of(home_menu().resume(str(path))) == ["draw", "draw"]


def test_two_windows_keep_each_others_games():
    own, lesson = Session(OwnGame("24", USUAL), DiskStore()), home_menu().resume("sample")
    do(own, "draw")
    do(lesson, "next")
    assert [entry.key for entry in home_menu().entries()[:2]] == ["sample", OWN_GAME]
    assert home_menu().resume(OWN_GAME).here.table == own.here.table


def test_players_at_once_lose_nothing():
    def play(key):
        store = DiskStore()
        for step in range(40):
            store.keep_done(f"{key} {step}")

    with ThreadPoolExecutor() as pool:
        list(pool.map(play, "abc"))
    assert len(DiskStore().done) == 120


def test_a_lesson_read_to_its_end_is_ticked():
    do(home_menu().resume("sample"), "next", "end")
    menu = home_menu().entries()
    assert [(entry.key, entry.bookmark) for entry in menu if entry.done] == [("sample", None)]
    assert not suggested(menu).done


def with_place(**place):
    return json.dumps({"format": 1, "done": [], "theme": "", "places": {"sample": place}}).encode()


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b'{"format": 1, "do',
        b"\xff\xfe\x00",
        b"[]",
        b'{"format": 1}',
        with_place(moves=[1]),
        with_place(draw=2),
        with_place(at=-1),
        with_place(passes=10**20),
        with_place(winnable_only=0.5),
    ],
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(saved, data):
    earlier = saved.with_name("progress-damaged-1.json")
    earlier.write_text("earlier")
    saved.write_bytes(data)
    assert do(home_menu().resume("sample"), "next") == ["progress-damaged"]
    assert (earlier.read_text(), saved.with_name("progress-damaged-2.json").read_bytes()) == ("earlier", data)
    assert list(DiskStore().bookmarks) == ["sample"]


def test_only_ones_own_game_has_a_deal_number(saved):
    saved.write_bytes(with_place(deal="24"))
    assert home_menu().resume("sample").activity.deal == ""


def test_a_newer_format_is_left_alone(saved):
    saved.write_text('{"format": 3}')
    session = home_menu().resume("sample")
    dispatch.start(session)
    assert (codes(session.notes), do(session, "next")) == (["progress-newer"], [])
    assert list(DiskStore().bookmarks) == ["sample"]
    assert saved.read_text() == '{"format": 3}'


def test_where_nothing_can_be_written_it_says_so_once(saved):
    saved.write_text("a file where a folder should be")
    session = Menu(bundled_course(), DiskStore(saved)).resume("sample")
    assert [do(session, "next"), do(session, "next")] == [["cannot-save"], []]
    assert session.here.number == 2


def test_old_progress_is_taken_over_once_and_again_if_it_changes(saved):
    saved.write_bytes(with_place(moves=["AH to F"]))
    do(home_menu().resume("sample"), "next")
    assert home_menu().resume("sample").here.number == 2
    saved.write_text(json.dumps({"format": 2, "done": ["rules"], "theme": "", "places": {}}))
    assert (DiskStore().done, list(DiskStore().bookmarks)) == (["rules"], ["sample"])


def test_a_path_that_is_no_unicode_is_kept():
    DiskStore().keep_place("\udcff.yaml", Bookmark(["draw"]))
    assert list(DiskStore().bookmarks) == ["\udcff.yaml"]


@pytest.fixture
def record():
    do(Session(OwnGame("24", USUAL), DiskStore()), "draw")
    return data_folder() / "record.sqlite"


def change(record, statement):
    with closing(sqlite3.connect(record)) as connection, connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    "damage",
    [
        lambda record: record.write_text("no database at all" * 20),
        lambda record: record.write_bytes(record.read_bytes()[:5000]),
        lambda record: record.write_bytes(record.read_bytes()[:4096].ljust(record.stat().st_size, b"\xff")),
        lambda record: change(record, "DROP TABLE places"),
        lambda record: change(record, "UPDATE places SET bookmark = '{'"),
    ],
    ids=["text", "cut short", "overwritten", "a table is gone", "a row makes no sense"],
)
def test_a_damaged_record_is_set_aside(record, damage):
    damage(record)
    damaged = record.read_bytes()
    assert do(home_menu().resume("sample"), "next") == ["progress-damaged"]
    assert record.with_name("record-damaged-1.sqlite").read_bytes() == damaged
    assert list(DiskStore().bookmarks) == ["sample"]


def test_a_newer_record_is_left_alone(record):
    change(record, "PRAGMA user_version = 2")
    before, session = record.read_bytes(), home_menu().resume("sample")
    assert [do(session, "next"), do(session, "next")] == [["record-newer"], []]
    assert (record.read_bytes(), session.store.bookmarks["sample"].number) == (before, 2)


def test_what_a_full_disk_refuses_is_saved_once_there_is_room(record):
    def full(*arguments, **options):
        connection = connect(*arguments, **options)
        if arguments[0] == record:
            connection.execute("PRAGMA max_page_count = 1")  # which means: no more than there are
        return connection

    connect, store, long_key = sqlite3.connect, DiskStore(), "x" * 20_000
    with patch("sqlite3.connect", full):
        store.keep_done(long_key)
        store.keep_done("rules")
        assert [trouble.code for trouble in store.take_troubles()] == ["player.cannot-save"]
        assert (store.done, list(store.bookmarks), DiskStore().done) == ([long_key, "rules"], [OWN_GAME], [])
    DiskStore().keep_done("from another window")
    store.keep_done("sample")
    assert DiskStore().done == store.done == ["from another window", long_key, "rules", "sample"]
