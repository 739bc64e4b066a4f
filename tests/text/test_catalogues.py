import re
from pathlib import Path
from string import Formatter

import pytest

import tutor
from tutor.rules import DECK, DRAW, parse_card, parse_cards, parse_move
from tutor.text import LANGUAGES, Message, Voice, locale_language, printable
from tutor.text.catalogue import catalogue, plural_rule


def texts(table, prefix=""):
    for key, value in table.items():
        yield from texts(value, f"{prefix}{key}.") if isinstance(value, dict) else [(prefix + key, value)]


def placeholders(lang):
    return {
        code: {name for _, name, _, _ in Formatter().parse(text) if name}
        for code, text in texts(catalogue(lang) | {"ascii": {}})
    }


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_each_language_has_the_codes_and_placeholders_of_english(lang):
    assert placeholders(lang) == placeholders("en")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_plural_has_a_form_for_every_count(lang):
    forms = 1 + max(map(plural_rule(lang), range(200)))
    specs = [spec for _, text in texts(catalogue(lang)) for _, _, spec, _ in Formatter().parse(text) if spec]
    assert {spec.count("|") + 1 for spec in specs if "|" in spec} == {forms}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_language_takes_anothers_letter_for_a_rank(lang):
    assert [parse_card(Voice(lang, "symbols").word(card)) for card in DECK] == list(DECK)


def test_every_code_in_the_source_is_in_the_catalogue():
    source = "".join(path.read_text("utf-8") for path in Path(tutor.__file__).parent.rglob("*.py"))
    english = catalogue("en")
    codes = re.findall(rf'"((?:{"|".join(english)})\.(?!js|css|sqlite)[a-z-]+)"', source)
    assert len(codes) > 100
    assert {code for code in codes if code.split(".")[1] not in english[code.split(".")[0]]} == set()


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
    ("settings", "lang"),
    [
        ("LANGUAGE=de_AT.UTF-8", "de"),
        ("LANGUAGE=fr:de", "de"),
        ("LANGUAGE=fr_FR", "en"),
        ("LANGUAGE=C", "en"),
        ("LANGUAGE=de LC_ALL=C", "en"),
        ("LANGUAGE=de LC_MESSAGES=POSIX LANG=de_DE", "en"),
        ("LANGUAGE=de LANG=C", "en"),
        ("LANGUAGE=de LANG=C.UTF-8", "de"),
        ("LANGUAGE=de LC_ALL=en_GB LANG=C", "de"),
        ("LANGUAGE= LC_ALL= LC_MESSAGES=de_CH LANG=en_US", "de"),
    ],
)
def test_the_locale_chooses_the_language(monkeypatch, settings, lang):
    for setting in settings.split():
        monkeypatch.setenv(*setting.split("="))
    assert locale_language() == lang


def test_control_codes_are_made_harmless():
    assert printable("a\x1b[2J\tb\n") == "a\ufffd[2J b\n"


def test_a_move_that_starts_a_sentence_is_capitalised_unless_it_is_quoted():
    assert Voice("de", "symbols").say("advice.why-best", move=DRAW) == "Ziehen ist der beste Zug."
    assert Voice("en", "symbols").say("table.refused", move="ah 3", why="no").startswith("ah 3")
    assert Voice().say("advice.why-best", move=DRAW).startswith("draw")
