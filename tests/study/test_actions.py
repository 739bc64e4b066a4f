from dataclasses import replace

import pytest

import tutor
from tests.helpers import NEARLY_WON, with_moves
from tests.playing import ONE_CHANCE, do, line_of, sitting
from tutor.disk.store import Progress
from tutor.rules import LENIENT, USUAL, parse_card
from tutor.script import bundled_course
from tutor.study import Cursor, dispatch
from tutor.study.actions import coaching, games
from tutor.study.actions.table import ACTIONS
from tutor.study.resuming import deal_new
from tutor.study.session import Session
from tutor.text.catalogue import catalogue

SECTIONS = with_moves(
    "[AH up, {section: One, move: draw}, draw, draw, {draw: Look.}, {section: Two, move: 2H up}]"
)
REAL_TABLE = "deal: {up: 4S 8D 9C AH 7C 3D 10H}"


def test_every_action_has_its_own_words_and_keys_and_a_line_of_help():
    words = [word for action in ACTIONS for word in set(action.spellings)]
    keys = [key for action in ACTIONS for key in action.keys.split()]
    assert (len(words), len(keys)) == (len(set(words)), len(set(keys)))
    assert {f"{kind}{a.name}" for a in ACTIONS for kind in ("", "help-")} <= catalogue("en")["keys"].keys()


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        (["section"], 2),
        (["section", "abschnitt"], 6),
        (["end", "previous"], 2),
        (["go 2", "skip"], 4),
        (["skip"], 0),
        (["auto"], 6),
        (["go 7"], 0),
        (["go 3", "8d 3", "undo", "redo", "return"], 3),
    ],
)
def test_walking(typed, number):
    session = sitting(SECTIONS)
    do(session, *typed)
    assert session.here is session.study.main[number]


def test_each_hint_says_more_until_the_table_changes(sample):
    session, levels = Session(Cursor(sample)), []
    for line in ["hint"] * 4 + ["go 10", "hint", "hint 3"]:
        do(session, line)
        levels.append(session.advice and session.advice.level)
    assert levels == [1, 2, 3, 3, None, 1, 3]
    assert (str(session.advice.hint.move), str(session.advice.scripted)) == ("9C to 2", "draw")


def test_why_weighs_a_move_without_playing_it_or_else_the_last_one(sample):
    session = Session(Cursor(sample))
    assert (do(session, "why"), do(session, "why 8d 1")) == (["why-what"], ["refused"])
    do(session, "why draw")
    assert (str(session.notes[0].comparison.move), session.here.number) == ("draw", 0)
    do(session, "next", "why")
    assert session.notes[0].comparison.verdict == "best"


def test_a_late_result_is_dropped(sample):
    session = Session(Cursor(sample))
    dispatch.act(session, coaching.hint)
    work = session.work
    do(session, "next")
    dispatch.complete(session, work, work.search(lambda _: None))
    assert (session.advice, session.notes) == (None, [])


def test_cards_are_named_at_a_real_table_and_saved_with_the_game(tmp_path):
    session = sitting(REAL_TABLE)
    assert do(session, "name 2h") == ["cannot"]
    assert do(session, "ah", "name 9c") == ["cannot"]
    do(session, "2h", "2h up shows 6s", "draw", "name ac", f"save {tmp_path / 'real.yaml'}")
    assert session.here.table.waste == (parse_card("AC"),)
    assert tutor.load(tmp_path / "real.yaml").table() == session.here.table


def test_own_game_keeps_its_moves_through_start_and_end():
    session = deal_new(Progress(), USUAL, "24")
    do(session, "draw", "ac", "draw", "start")
    assert line_of(session) == []
    do(session, "end", "go 2")
    assert line_of(session) == ["draw", "AC to F"]


def test_saving_overwrites_only_its_own_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken.yaml").write_text("mine")
    session = deal_new(Progress(), USUAL, "24")
    assert do(session, "draw", "save taken.yaml") == ["file-exists"]
    assert do(session, "save no/such/folder.yaml") == ["cannot"]
    assert do(session, "save", "draw", "save") == ["saved"]
    assert tutor.load("deal-24.yaml").table() == session.here.table
    assert (tmp_path / "taken.yaml").read_text() == "mine"


def test_winnable_needs_every_card():
    assert do(sitting(NEARLY_WON), "winnable") == ["verdict-winnable"]
    assert do(sitting(REAL_TABLE), "winnable") == ["verdict-unnamed"]


def test_the_finish_waits_for_the_last_hidden_card_and_ends_in_the_review():
    session = sitting(ONE_CHANCE, deal="1")
    assert do(session, "draw", "as", "draw", *(f"{rank}s up" for rank in range(2, 9)), "finish") == [
        "no-finish"
    ]
    do(session, "9s up", "finish")
    assert session.here.table.won
    assert len(session.debrief.review.moves) == 15


def test_a_line_that_does_not_win_is_not_offered_as_a_finish(monkeypatch):
    monkeypatch.setattr(
        "tutor.search.shorten", lambda _, found, seconds: replace(found, moves=found.moves[:1])
    )
    assert do(sitting(NEARLY_WON), "qs up", "finish") == ["no-finish"]


def test_a_stuck_game_is_reviewed_and_its_mistake_tried_again():
    session = sitting(ONE_CHANCE, deal="1")
    do(session, "draw", "draw")
    assert session.over
    assert session.debrief.mistakes == [2]
    assert do(session, "retry 1") == ["retry-which"]
    assert (do(session, "retry", "draw"), line_of(session)) == (["not-it"], ["draw"])
    assert (do(session, "as"), line_of(session)) == (["right"], ["draw", "AS to F"])
    do(session, "return")
    assert line_of(session) == ["draw", "draw"]


def test_the_course_leads_on(monkeypatch, sample):
    monkeypatch.setattr(
        "tutor.study.session.bundled_course", lambda: replace(bundled_course(), lessons=("first", "sample"))
    )
    session = sitting(with_moves("[draw]"), name="first")
    do(session, "end", "onward")
    assert (session.name, session.study.game.moves) == ("sample", sample.moves)
    assert do(session, "end", "onward") == ["no-next-game"]


@pytest.mark.parametrize("name", bundled_course().lessons)
def test_the_blurb_is_the_games_own(name):
    game = games.lesson(name)
    quick = [text.get(lang).split() for text in games.blurb(name) for lang in ("en", "de")]
    assert quick == [text.get(lang).split() for text in (game.title, game.summary) for lang in ("en", "de")]


def test_a_winnable_deal_can_be_won():
    session = deal_new(Progress(), LENIENT, winnable_only=True)
    first = session.deal
    do(session, "onward")
    assert session.deal != first
    assert tutor.solve(session.here.table).verdict == "winnable"
