"""From bytes to text, and back."""

import pytest

import tutor
from tutor.script import Source
from tutor.script.edit.game_file import GameFile


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize(
    ("mark", "title"),
    [
        ("", "a"),
        ("", "Für dich"),
        ("\ufeff", "♠♥♦♣" * 9),
        ("", "Los 🃏"),
        ("\ufeff\ufeff", "纸牌接龙"),
    ],
)
def test_a_short_file_keeps_its_text_and_its_bytes(encoding, mark, title):
    text = f"title: {title}\ndeal: {{number: 1}}"
    source = Source.decode("game.yaml", data := (mark + text).encode(encoding))
    assert (source.text, source.encoding, source.encode()) == (text, encoding, data)


@pytest.mark.parametrize("title", ["ä", "♠♥♦♣" * 9, "🃏🎉" * 9, "纸牌接龙", "5 €", "coding: cp1252, schön"])
def test_utf8_needs_no_mark(title):
    text = f"# {title}\ndeal: {{number: 24}}\n"
    assert Source.decode("game.yaml", text.encode()).text == text


def test_a_string_is_not_decoded():
    assert str(tutor.loads("title: 8D→3\ndeal: {number: 24}").title) == "8D→3"


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("8D→3", "utf-8"),
        ("🃏🎉" * 9, "utf-8-sig"),
        ("♠♥♦♣" * 9, "utf-16-le"),
        ("ÄÖÜ", "cp1252"),
    ],
)
def test_a_short_file_that_is_dense_with_signs(title, encoding):
    text = f"title: {title}\ndeal: {{number: 1}}"
    assert Source.decode("game.yaml", text.encode(encoding)).text == text


@pytest.mark.parametrize(
    "data",
    [
        "title: Пасьянс для всех\ndeal: {number: 24}\n".encode("cp1251"),
        "title: Größe\ndeal: {number: 24}\nmoves:\n- AC up: A♣ öffnet\n".encode() + b"- draw: sch\xf6n\n",
    ],
)
def test_bytes_that_would_be_garbled_are_refused(data):
    with pytest.raises(tutor.GameError, match="UTF-8"):
        Source.decode("game.yaml", data)


def test_saved_text_reads_back_the_same(tmp_path):
    text, path = "deal: {number: 24}\nmoves:\n  - say: 8D→3\n", tmp_path / "game.yaml"
    GameFile(tutor.loads(text), str(path)).save()
    assert tutor.load(path).source.text == text
