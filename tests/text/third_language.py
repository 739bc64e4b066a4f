"""Run by `test_third_language`, in a copy of the package that has one more language file."""

import pytest

from tests.playing import sitting
from tests.ui.full.test_screens import in_a_loop, place_of, playing, press, write
from tutor.present.picking import Spot
from tutor.rules import parse_card
from tutor.text import Voice
from tutor.ui.full.board import Board

VOICE = Voice("xx", "symbols")


@pytest.mark.parametrize(("n", "words"), [(1, "1 ʃmove"), (2, "2 ʃmovesʃfew"), (5, "5 ʃmoves")])
def test_its_plurals_have_three_forms(n, words):
    assert VOICE.say("cli.moves", n=n) == words


def test_its_commands_and_its_notation_are_read(run):
    typed = "ʃgo 6\nʃback\nʃdraw\nʃreturn\nʃnext\nʃnext\nʃback\nW♠ ʃonto 2\nʃhint 3\nʃquit\nʃnext\n"
    said = run("play", "--lang", "xx", stdin=typed).stdout
    assert "ʃNot ʃunderstood" not in said
    assert "7. W♠ ʃto 2" in said
    assert "ʃHint" in said
    assert said.count("> ") == typed.count("\n") - 1


def test_the_locale_and_the_language_key_find_it(run, monkeypatch):
    assert "ʃFoundations" in run("play", stdin="language\nlanguage\n").stdout
    monkeypatch.setenv("LANGUAGE", "xx_YY")
    assert run("show", "sample", "--ascii").stdout.count("shFoundations") == 1


def test_it_is_exported_and_drafted(run, tmp_path):
    run("export", "sample", "-o", tmp_path / "a.html")
    assert "ʃQuestion" in (tmp_path / "a.html").read_text("utf-8")
    (tmp_path / "a.yaml").write_text("deal: {number: 24}\n")
    run(
        "edit", tmp_path / "a.yaml", "--lang", "xx", stdin="ac ʃup\nʃdraft\nʃmark ʃgood\nʃpin ʃwaste\nʃsave\n"
    )
    assert all(part in (tmp_path / "a.yaml").read_text("utf-8") for part in ("xx: ", "ʃace", "good", "waste"))


@in_a_loop
async def test_the_mouse_moves_cards(sample):
    session = sitting(sample)
    async with playing(session, voice=VOICE) as pilot:
        assert "ʃnext" in await press(pilot)
        for spot in [Spot(4, parse_card("AH"))] * 2 + [Spot(2, parse_card("8D")), Spot(3), Spot("stock")]:
            await pilot.click(Board, place_of(pilot, spot))
        await write(pilot, ":ʃdraw")
    assert list(map(str, session.cursor.line)) == ["AH to F", "8D to 3", "draw", "draw"]
