import pkgutil
import re
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import tutor
from tutor.rules import DRAW, parse_card, parse_cards, parse_move
from tutor.text import Message, Voice, locale_language, printable
from tutor.text.catalogue import catalogue


def topics(lang):
    return sorted(
        module.name for module in pkgutil.iter_modules(import_module(f"tutor.text.{lang}").__path__)
    )


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_both_languages_have_the_same_topics():
    assert topics("en") == topics("de")


@pytest.mark.parametrize("topic", topics("en"))
def test_both_languages_have_the_same_keys_and_placeholders(topic):
    english, german = (
        {k: placeholders(t) for k, t in catalogue(lang, topic).items()} for lang in ("en", "de")
    )
    assert english == german


def test_every_code_in_the_source_is_in_a_catalogue():
    source = "".join(path.read_text("utf-8") for path in Path(tutor.__file__).parent.rglob("*.py"))
    codes = re.findall(rf'"({"|".join(topics("en"))})\.([a-z-]+)"', source)
    codes += [("reason", key) for key in re.findall(r'because\("([a-z-]+)"', source)]
    assert len(codes) > 100
    file_endings = ("html", "css", "js", "md", "yaml", "tcss", "bin", "json", "txt")
    assert [(t, key) for t, key in codes if key not in catalogue("en", t) and key not in file_endings] == []


@pytest.mark.parametrize(
    ("voice", "card", "move"),
    [
        (Voice("en", "canonical"), "QD", "JS to F"),
        (Voice("de", "canonical"), "QD", "JS to F"),
        (Voice("en", "symbols"), "Q♦", "J♠ to F"),
        (Voice("de", "symbols"), "D♦", "B♠ aufs Fundament"),
        (Voice("de", "ascii"), "QD", "JS aufs Fundament"),
        (Voice("en", "words"), "queen of diamonds", "jack of spades to the foundation"),
        (Voice("de", "words"), "Karo-Dame", "Pik-Bube aufs Fundament"),
    ],
)
def test_card_styles(voice, card, move):
    assert voice.word(parse_card("QD")) == card
    assert voice.word(parse_move("JS to F").move) == move


def test_plurals_and_lists():
    assert [str(Message("cli.moves", n=n)) for n in (0, 1, 2)] == ["0 moves", "1 move", "2 moves"]
    assert Voice("de").word(parse_cards("AS 2S 3S"), "or") == "AS, 2S oder 3S"


@pytest.mark.parametrize(
    ("setting", "lang"), [("de_AT.UTF-8", "de"), ("fr:de", "de"), ("fr_FR", "en"), ("C", "en")]
)
def test_the_locale_chooses_the_language(monkeypatch, setting, lang):
    monkeypatch.setenv("LANGUAGE", setting)
    assert locale_language() == lang


def test_control_codes_are_made_harmless():
    assert printable("a\x1b[2J\tb\n") == "a\ufffd[2J b\n"


def test_a_move_that_starts_a_sentence_is_capitalised_unless_it_is_quoted():
    assert Voice("de", "symbols").say("advice.why-best", move=DRAW) == "Ziehen ist der beste Zug."
    assert Voice("en", "symbols").say("table.refused", move="ah 3", why="no").startswith("ah 3")
    assert Voice().say("advice.why-best", move=DRAW).startswith("draw")
