"""From bytes to text, and back."""

import pytest

import tutor
from tutor.script import Source
from tutor.script.saving import GameFile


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
def test_a_short_file_keeps_its_text_whatever_encoding_is_named(encoding, mark, title):
    text = f"title: {title}\ndeal: {{number: 1}}"
    data = (mark + text).encode(encoding)
    assert {Source.decode("game.yaml", data, named).text for named in (None, "cp1252")} == {text}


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
    ],
)
def test_a_short_file_that_is_dense_with_signs(title, encoding):
    text = f"title: {title}\ndeal: {{number: 1}}"
    assert Source.decode("game.yaml", text.encode(encoding)).text == text


def refusal(data, encoding=None):
    with pytest.raises(tutor.GameError) as refused:
        Source.decode("game.yaml", data, encoding)
    (problem,) = refused.value.problems
    return problem.span.line, problem.span.column, problem.message.code


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("„Fuß“", "windows-1252"),
        ("Ö", "latin-1"),
        ("Přesuň eso", "cp1250"),
        ("Сначала туз", "cp1251"),
        ("à côté", "macroman"),
        ("ソリティア", "shift_jis"),
    ],
)
def test_other_text_is_refused_at_its_line_and_opens_whole_once_its_encoding_is_named(
    tmp_path, title, encoding
):
    path = tmp_path / "game.yaml"
    path.write_bytes(f"deal: {{number: 24}}\r\ntitle: {title}\r\n".encode(encoding))
    with pytest.raises(tutor.GameError, match=r"game.yaml:2:\d+: .*as UTF-8.*--encoding windows-1252"):
        tutor.load(path)
    assert str(tutor.load(path, encoding=encoding).title) == title
    assert (len(tutor.check(path)), tutor.check(path, encoding=encoding)) == (1, [])


@pytest.mark.parametrize(
    "data",
    [
        "# A♣ öffnet\n# sch".encode() + b"\xf6n",
        "# a\n# sch".encode("utf-8-sig") + b"\xf6n",
        *(
            "# A♣ 2♣ 3♣ 4♣\n# sch\ud800n".encode(each, "surrogatepass")
            for each in ("utf-8", "utf-16", "utf-16-be", "utf-32")
        ),
    ],
)
def test_damaged_unicode_is_never_read_as_another_encoding(data):
    assert refusal(data) == (2, 6, "file.not-unicode")
    assert refusal(data, "cp1252") == (2, 6, "file.damaged-unicode")


def test_a_byte_that_the_named_encoding_lacks():
    assert refusal(b"# \xe4\n# \x81", "cp1252") == (2, 3, "file.not-encoding")


@pytest.mark.parametrize(
    "name", ["", "nope", "base64", "rot13", "idna", "unicode_escape", "undefined", "a\0"]
)
def test_what_is_no_encoding_of_text_is_refused_before_it_is_needed(name):
    with pytest.raises(ValueError, match="not an encoding of text files"):
        tutor.load("sample", encoding=name)


def test_saved_text_reads_back_the_same(tmp_path):
    text, path = "deal: {number: 24}\nmoves:\n  - say: 8D→3\n", tmp_path / "game.yaml"
    GameFile(tutor.loads(text), str(path)).save()
    assert tutor.load(path).source.text == text
