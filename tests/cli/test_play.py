import re

import pytest

import tutor
from tests.helpers import with_moves
from tests.playing import ONE_CHANCE, think_less
from tutor.play.actions import PLAYER_ACTIONS, applying
from tutor.play.activities.real_game import RealGame
from tutor.play.session import Session
from tutor.present.controls import help_rows
from tutor.record.preferences import Preferences
from tutor.text import Voice


def typed(*lines):
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize(
    "args",
    [
        ("sample", "--deal", 1),
        ("--deal", 1, "--quiz"),
        ("--draw", 3),
        ("--winnable",),
        ("--deal", "soon"),
        ("--deal", 0),
        ("--deal", 1, "--draw", 2),
        ("--deal", 1, "--passes", 0),
        ("--resume", "--at", 3),
        ("--theme", "blue"),
    ],
)
def test_wrong_usage(run, args):
    assert run("play", *args).exit_code == 2


def test_own_game_is_resumed(run):
    assert run("play", "--resume").exit_code == 1
    first = run("play", "--deal", 24, "--draw", 3, "--passes", 3, stdin=typed("draw", "ac")).stdout
    assert "off the script" not in first
    again = run("play", "--resume").stdout
    assert all(part in again for part in ("Deal 24", "2. A♣ to F", "pass 1 of 3, draw 3"))


def test_a_random_deal_tells_its_number(run):
    assert re.match(r"Deal \d+\n", run("play", "--deal", "random", "--winnable").stdout)


def test_a_bare_tutor_prints_its_help_into_a_pipe(run):
    assert "Usage" in run().stdout


def test_the_plain_course_offers_to_go_on_and_ticks_what_is_done(run):
    run("play", stdin=typed("go 5"))
    text = run("--plain", stdin=typed("0", "", "end")).stdout
    assert ". Go on: The sample game (at move 5)" in text
    assert "5. 5♥ to 4" in text
    assert "The sample game (done)" in run("--plain").stdout


def test_the_end_of_a_lesson_offers_the_next(run):
    assert 'Next in the course: The sample game (type "onward")' in run("play", "rules", stdin="end\n").stdout


@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_screen_reader_gets_through_a_whole_quiz_in_words(run, monkeypatch, lang):
    think_less(monkeypatch)
    lines = ["help", "hint 3", "why draw", "ah", *["end", "show me"] * 12, "end", "review"]
    text = run("play", "--quiz", "--screen-reader", "--lang", lang, stdin=typed(*lines)).stdout
    assert re.search(r"Quiz: 0 (of|von) \d+", text)
    assert {"en": "Column 7: 6 face down, then ten of hearts.", "de": "Spalte 7: 6 verdeckt"}[lang] in text
    assert not re.search(r"[♣♦♥♠─-▟]|==|\?!", text)


def test_a_screen_reader_hears_only_the_piles_that_changed(run):
    after = run("play", "--screen-reader", stdin="\n").stdout.split("1. ace of hearts")[1]
    assert re.findall(r"^(?:Column \d|Foundations|Stock|Waste)", after, re.MULTILINE) == [
        "Foundations",
        "Column 4",
    ]


def test_a_refutation_returns_to_its_question(run, tmp_path):
    path = tmp_path / "quiz.yaml"
    path.write_text(
        with_moves("[{move: AH up, ask: Which one, variations: [{moves: [draw, {draw: Lost.}]}]}]")
    )
    text = run("play", path, "--quiz", stdin=typed("draw", "ah")).stdout
    assert re.search(r"Which one.*Lost\..*Try again.*Which one.*Right!.*0 of 1 right", text, re.DOTALL)


def test_review_and_retry(run, tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(ONE_CHANCE)
    text = run("play", path, stdin=typed("draw", "draw", "review", "retry")).stdout
    assert re.search(r'is stuck.*2\. draw\?.*type "retry".*Here you played draw', text, re.DOTALL)


def test_ascii_and_the_language_switch(run):
    text = run("play", "--ascii", stdin=typed("language", "hilfe", "tipp", "", "warum")).stdout
    assert "Talon" in text
    assert text.isascii()


def test_a_fault_in_the_engine_does_not_end_the_game(run, monkeypatch):
    monkeypatch.setattr("tutor.coach.hints.hint", lambda _: 1 / 0)
    assert re.search(r"engine failed.*1\. A♥", run("play", stdin=typed("hint", "")).stdout, re.DOTALL)


def test_retry_makes_the_review_that_it_needs_and_keeps_the_answer_back(run, tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(ONE_CHANCE)
    text = run("play", path, stdin=typed("draw", "draw", "retry")).stdout
    assert "Here you played draw" in text
    assert "Better" not in text


def test_the_line_player_says_once_how_to_move(run):
    text = run("play", "--deal", 24, stdin=typed("draw")).stdout
    assert text.count("To move, type") == 1
    assert text.count("[a move, ") == 2
    assert "a move, " not in run("play").stdout.splitlines()[-1]


def test_a_hint_in_the_player_does_not_tell_the_reader_to_draw_again(run, tmp_path):
    path = tmp_path / "table.yaml"
    path.write_text("deal: {up: 4S 8D 9C AH 7C 3D 10H}")
    text = run("play", path, stdin=typed("draw", "hint")).stdout
    assert "Name it first" in text
    assert "draw shows" not in text


def test_the_editor_neither_ends_the_record_nor_promises_hint_levels(run, tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(ONE_CHANCE)
    assert "record ends" not in run("edit", path, stdin=typed("draw", "save")).stdout
    assert "record ends" in run("play", path, stdin=typed("")).stdout
    assert re.search(r"hint \[1-3] +the next move and why", run("edit", path, stdin="help\n").stdout)


def test_lessons_keep_their_numbers_while_a_game_is_under_way(run):
    before = re.findall(r"(?m)^1\. [\w ]+\w", run("--plain").stdout)
    run("play", "--deal", 24, stdin=typed("draw"))
    assert re.findall(r"(?m)^1\. [\w ]+\w", run("--plain").stdout) == before != []


def test_only_a_fresh_table_is_called_the_deal(run):
    assert run("show", "-", stdin=ONE_CHANCE).stdout.startswith("The starting position")
    assert run("show", "-", stdin="deal: {number: 24}").stdout.startswith("The deal")


def test_retry_reviews_again_once_the_game_has_gone_on(run, tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(ONE_CHANCE)
    assert "Here you played draw" in run("play", path, stdin=typed("draw", "review", "draw", "retry")).stdout


def test_the_help_at_a_real_table_gives_enter_one_meaning():
    session = Session(
        RealGame.pasted(tutor.loads("4S | 1/8D | 2/9C | 3/6S | 4/7C | 5/3D | 6/10H"), Preferences())
    )
    rows = help_rows(applying(PLAYER_ACTIONS, session), Voice())
    assert [row.typed for row in rows if "Enter" in row.keys] == ["did"]


def test_a_lesson_begun_on_the_home_screen_is_a_file_once_it_is_saved(run, tmp_path, monkeypatch):
    folder = tmp_path / "lessons"
    folder.mkdir()
    monkeypatch.chdir(folder)
    number = re.search(r"(\d+)\. Write a lesson", run("--plain").stdout)[1]
    run("--plain", stdin=f"{number}\nquit\n")
    assert list(folder.iterdir()) == []
    for name in ("my-lesson.yaml", "my-lesson-2.yaml"):
        said = run("--plain", stdin=f"{number}\ndraw\nsave\nquit\n").stdout
        assert (f"tutor edit {name}" in said, len(tutor.load(name).moves)) == (True, 1)
