import json

import pytest

from tests.helpers import with_moves
from tests.playing import codes, do, line_of
from tutor.disk.store import OWN_GAME, Progress, data_folder
from tutor.rules import USUAL
from tutor.study.menu import entries, suggested
from tutor.study.resuming import deal_new, resume, tell_troubles


@pytest.fixture
def saved():
    return data_folder() / "progress.json"


def test_the_folder_is_the_platforms(monkeypatch, tmp_path):
    monkeypatch.delenv("TUTOR_DATA_DIR")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / name)
    assert data_folder() == tmp_path / "klondike-tutor"


@pytest.mark.parametrize(
    "typed", [["go 7"], ["go 11", "var"], ["go 3", "draw", "draw"], ["quiz", "ah", "end"]]
)
def test_a_lesson_goes_on_where_it_was_left(typed, saved):
    session = resume(Progress(), "sample")
    do(session, *typed)
    again = resume(Progress(), "sample")
    assert (line_of(again), again.here.scripted) == (line_of(session), session.here.scripted)
    assert (again.quiz and again.quiz.results) == (session.quiz and session.quiz.results)
    assert json.loads(saved.read_text())["format"] == 1


def test_named_cards_are_remembered(tmp_path):
    path = tmp_path / "real.yaml"
    path.write_text("rules: {draw: 3}\ndeal: {up: 4S 8D 9C AH 7C 3D 10H}")
    session = resume(Progress(), str(path))
    do(session, "ah", "8d 3 shows kc", "draw", "ac", "ac up", "5d", "2h", "draw", "name 2c 3c")
    assert session.here.table.unnamed_places() == []
    assert resume(Progress(), str(path)).here.table == session.here.table


def test_a_changed_file_is_followed_as_far_as_it_fits(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(with_moves("[draw, draw, AC up]"))
    do(resume(Progress(), str(path)), "draw", "draw", "ac", "draw")
    path.write_text(with_moves("[draw]").replace("6H AC", "AC 6H"))
    assert line_of(resume(Progress(), str(path))) == ["draw", "draw"]


def test_two_windows_keep_each_others_games():
    own, lesson = deal_new(Progress(), USUAL, "24"), resume(Progress(), "sample")
    do(own, "draw")
    do(lesson, "next")
    assert [entry.name for entry in entries(Progress())[:2]] == ["sample", OWN_GAME]
    assert resume(Progress(), OWN_GAME).here.table == own.here.table


def test_a_lesson_read_to_its_end_is_ticked():
    do(resume(Progress(), "sample"), "next", "end")
    menu = entries(Progress())
    assert [(entry.name, entry.place) for entry in menu if entry.done] == [("sample", None)]
    assert not menu[suggested(menu)].done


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
        with_place(passes=10**20),
        with_place(winnable_only=0.5),
    ],
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(saved, data):
    earlier = saved.with_name("progress-damaged-1.json")
    earlier.write_text("earlier")
    saved.write_bytes(data)
    assert do(resume(Progress(), "sample"), "next") == ["progress-damaged"]
    assert (earlier.read_text(), saved.with_name("progress-damaged-2.json").read_bytes()) == ("earlier", data)
    assert list(Progress().places) == ["sample"]


def test_only_ones_own_game_has_a_deal_number(saved):
    saved.write_bytes(with_place(deal="24"))
    assert resume(Progress(), "sample").deal == ""


def test_a_newer_format_is_left_alone(saved):
    saved.write_text('{"format": 2}')
    session = resume(Progress(), "sample")
    tell_troubles(session)
    assert (codes(session), do(session, "next")) == (["progress-newer"], [])
    assert saved.read_text() == '{"format": 2}'


def test_where_nothing_can_be_written_it_says_so_once(saved):
    saved.write_text("a file where a folder should be")
    session = resume(Progress(saved / "progress.json"), "sample")
    assert [do(session, "next"), do(session, "next")] == [["cannot-save"], []]
    assert session.here.number == 2
