"""Files that must read like the clean one."""

import json
import random

import pytest
import yaml

import tutor
from tests.helpers import DEAL, NEARLY_WON, faults_of, picture, with_moves
from tutor.rules import parse_cards
from tutor.script import Source, read_game

CLEAN = with_moves("- AH to F: Schön.\n- move: 8D to 3\n  mark: good\n- draw")


def gist(game):
    return game.start, [(step.move, step.mark, step.say.get("en")) for step in game.main.steps]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_encodings_and_line_ends(encoding, newline):
    data = CLEAN.replace("\n", newline).encode(encoding)
    source = Source.decode("game.yaml", data, "cp1252")
    game = read_game(source)
    assert gist(game) == gist(tutor.loads(CLEAN))
    assert source.newline == newline
    span = game.main.steps[1].parsed.move_span
    assert (source.text[span.start : span.end], span.line, span.column) == ("8D to 3", 13, 9)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("deal:", "---\n\nDEAL:"),
        (CLEAN, f"```yaml\n{CLEAN}```\n"),
        ("KC 8D", "kc, 8♦"),
        ("KC 8D", "[KC, 8D]"),
        ("xx xx 9C", "?? -- 9C"),
        ("JS QD", "B♠ D♦"),
        ("  stock: 6H AC", "\xa0\xa0stock:\xa06H\xa0AC"),
        (CLEAN, CLEAN.replace(" ", "\xa0")),
        ("- draw", "- {move:\xa0draw,\xa0shows:\xa06H}\xa0#comment"),
        ("- draw", "- move: draw\xa0# comment"),
        ("move: 8D to 3\n  mark: good", "8♦ auf 9♣!"),
        ("- AH to F: Schön.", "- Move: a♥ hoch zeigt 2♥\n  Say: >\n    Schön."),
        ("- draw", "- ziehen:\n\n---"),
        ("deal:", "\ufeff\ufeff# marked twice\nformat: 1.0\ndeal:"),
        ("xx xx 9C", "[??, ??, 9C]"),
        ("KC 8D", "KC \u200b 8D\t"),
        ("- draw", "\t\n- draw\t# a\ttab"),
        ("- draw", "- {move: draw shows ??}"),
        ("- draw", "- {draw:}"),
        ("- draw", "- {move: draw, accept:[draw]}"),
        ("deal:", "%YAML 1.3\n---\ndeal:"),
    ],
)
@pytest.mark.usefixtures("either_build")
def test_ways_of_typing(clean, typed):
    assert clean in CLEAN
    assert gist(tutor.loads(CLEAN.replace(clean, typed))) == gist(tutor.loads(CLEAN))


@pytest.mark.parametrize("title", ["No", "1.10", "nullify", "2024-13-45", "3:4"])
def test_texts_stay_as_typed(title):
    assert str(tutor.loads(f"title: {title}\n{DEAL}").title) == title


@pytest.mark.parametrize("space", ["\xa0", "\u202f"])
@pytest.mark.parametrize(
    "title",
    [
        "Game_#3 is hard",
        "Achtung:_jetzt",
        "Attention_! 52_cartes",
        "one\n  Achtung:_two",
        "{en: Achtung:_jetzt}",
        "'_a_b_'",
        '"a_b"',
        ">-\n  one_line\n  _and the next\n  Achtung:_a third",
        "|-  # a comment\n  a_b\n  _c",
    ],
)
@pytest.mark.usefixtures("either_build")
def test_a_text_keeps_its_no_break_spaces(title, space):
    text = f"title: {title}\n{DEAL}".replace("_", space)
    game, meant = tutor.loads(text), yaml.safe_load(text)["title"]
    assert (str(game.title), game.warnings) == (meant["en"] if isinstance(meant, dict) else meant, ())


def test_no_break_spaces_may_indent_a_text():
    game = tutor.loads("title:_>\n__a_b\n__c\n__\n__d\n".replace("_", "\xa0") + DEAL)
    assert str(game.title) == "a\xa0b c\n\nd"


def test_any_number_of_texts_may_have_a_no_break_space_after_a_colon():
    game = tutor.loads(with_moves("- say: Achtung:\xa0jetzt\n" * 2000))
    assert {str(step.say) for step in game.main.steps} == {"Achtung:\xa0jetzt"}


def test_a_no_break_space_in_place_of_any_other_changes_no_move():
    rng, clean = random.Random(1), tutor.load("keep-down")
    for _ in range(10):
        text = "".join("\xa0" if sign == " " and rng.random() < 0.3 else sign for sign in clean.source.text)
        game = tutor.loads(text)
        assert (game.start, game.moves) == (clean.start, clean.moves)
        assert [str(s.say).split() for s in game.main.walk()] == [
            str(s.say).split() for s in clean.main.walk()
        ]


@pytest.mark.parametrize("null", ["null", "~", "NULL"])
@pytest.mark.parametrize(
    ("before", "keys"),
    [
        (DEAL, "format title summary language author rules moves"),
        ("deal: {number: 24}\nrules:\n  ", "draw passes"),
        (DEAL + "  ", "number up waste foundations pass stock_seen"),
        (DEAL + "title:\n  de: Titel\n  ", "en"),
        (with_moves("- say: A note.") + "  ", "move shows mark ask accept variations section expect"),
        (with_moves("- draw: A text.") + "  ", "move say shows mark"),
        (
            with_moves("- expect:") + "    ",
            "columns hidden foundations waste turned_up only_moves illegal won winnable",
        ),
        (with_moves("- expect:") + "    columns:\n      ", "1"),
    ],
)
def test_a_key_that_is_null_is_absent(before, keys, null):
    def meaning(text):
        game = tutor.loads(text)
        steps = [(step.claims, step.accept, step.ask, step.section) for step in game.main.steps]
        return gist(game), steps, game.title, game.summary, game.author, game.language, game.warnings

    for key in keys.split():
        assert meaning(f"{before}{key}: {null}  # for now\n") == meaning(before), key


def test_null_is_text_only_in_quotes():
    game = tutor.loads(f"title: 'null'\nsummary: \"~\"\n{with_moves('[draw: null, null]')}")
    assert (str(game.title), str(game.summary), gist(game)[1]) == ("null", "~", [(game.moves[0], None, "")])
    assert faults_of("deal: null") == [(1, "deal.missing")]


def test_a_question_mark_is_never_syntax():
    game = tutor.loads(with_moves("[8D to 3?, {move: draw, mark: ?, ask: What now?}]"))
    assert [(step.mark, str(step.ask)) for step in game.main.steps] == [
        ("mistake", ""),
        ("mistake", "What now?"),
    ]


def test_a_tab_in_a_quoted_or_block_text_is_a_space():
    game = tutor.loads(f"title: 'a\tb'\nsummary: |\n  c\td\n{DEAL}")
    assert (str(game.title), str(game.summary)) == ("a b", "c d")


def test_a_game_written_as_json():
    assert str(tutor.loads(json.dumps({"title": "Schön 🃏", "deal": {"number": 24}})).title) == "Schön 🃏"


def test_of_three_cards_drawn_the_playable_one_can_be_named_alone():
    fresh = "rules: {draw: 3}\ndeal: {up: 4S 8D 9C AH 7C 3D 10H}\n"
    game = tutor.loads(with_moves("- draw shows 6H\n- 6H on 7C", fresh))
    assert game.start.stock[:4] == parse_cards("xx xx 6H xx")
    assert [warning.message.code for warning in game.warnings] == ["file.covered-unknown"]
    assert tutor.loads(fresh).start.play("draw shows 6H").waste == parse_cards("xx xx 6H")
    known = DEAL + "rules: {draw: 3}\n"
    faults = [faults_of(with_moves(f"- draw shows {cards}", known)) for cards in ("9D", "6H", "AC 9D")]
    assert faults == [[], [(13, "file.shows-wrong")], [(13, "rules.shows-count")]]


def test_languages_and_paragraphs():
    game = tutor.loads(
        f"language: de\ntitle: Titel\nsummary:\n  fr: a\n  en: >\n    b\n    c\n\n    d\n{DEAL}"
    )
    assert game.title.versions == (("de", "Titel"),)
    assert (game.title.get("en"), game.summary.get("de")) == ("Titel", "b c\n\nd")


def test_a_deal_of_face_up_cards_is_filled_in_by_shows():
    deal = "deal: {up: 4S 8D 9C AH 7C 3D 10H}\n"
    game = tutor.loads(with_moves("- AH to F shows 2H\n- 2H to F shows 6S\n- draw shows 6H", deal))
    assert game.start.column(4).down == parse_cards("xx 6S 2H")
    assert game.start.stock[:2] == parse_cards("6H xx")


def test_all_variations_share_one_deal():
    moves = """
        - move: draw
          variations:
            - moves: [9C to 7, AS to F shows 5S]
        - 9C to 7 shows {}
    """
    assert tutor.loads(with_moves(moves.format("AS"))).start.column(3).down == parse_cards("5S AS")
    assert faults_of(with_moves(moves.replace("9C to 7, AS to F", "9C to 7").format("AS"))) == [
        (15, "file.shows-disagree")
    ]


def test_a_card_that_stays_unknown_is_a_warning():
    game = tutor.loads(with_moves("- 9C to 7\n- AH to F"))
    assert [(warning.span.line, warning.severity) for warning in game.warnings] == [(12, "warning")]
    assert len(game.moves) == 2


def test_games_under_way():
    assert tutor.loads(with_moves("[QH up, QS up, KS up, KH up, KC up]", NEARLY_WON)).table().won
    piles = {"foundations": "KD KC JH JS", "stock": "QH xx"}
    assert not picture("KS | KH", **piles).view().stock[0].known
    assert picture("KS | KH", pass_number=2, **piles).view().stock == parse_cards("QH xx")
    assert picture("KS | KH", stock_seen="true", **piles).view().stock == parse_cards("QH xx")


def test_a_long_game():
    one_pass = "- draw\n" * 24 + "- redeal\n"
    assert tutor.loads(with_moves(one_pass * 120, "deal: {number: 1}\n")).table().pass_number == 121


def test_the_sample_game(sample):
    assert len(sample.moves) == 19
    assert sample.table(0) == sample.start
    assert sample.table().column(1).up == parse_cards("KH QS")
    with pytest.raises(ValueError, match="no move 20"):
        sample.table(20)
