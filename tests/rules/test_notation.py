import pickle

import pytest

from tests.playing import sitting, told
from tutor.rules import DECK, UNKNOWN, Card, Move, UnreadableMove, parse_card, parse_cards, parse_move
from tutor.rules.notation import cards_in_prose
from tutor.rules.referee import resolve

SPELLINGS = {
    "8D to 3": "8♦ on 9♣|8d to 9c|8♦ auf 9♣|8D 3|8D -> 3|8D → 3|8D-3|8♢ auf 3|8♦\ufe0f\xa0TO 3|8d column 3",
    "AH to F": "AH -> F|AH up|AH to foundation|A♥ hoch|A♥ aufs Fundament|ah f",
    "draw": "DRAW|ziehen",
    "redeal": "Redeal|wenden",
}


@pytest.mark.parametrize(
    ("move", "text"), [(m, t) for m, texts in SPELLINGS.items() for t in texts.split("|")]
)
def test_spellings_of_a_move(sample, move, text):
    assert str(resolve(sample.start, parse_move(text))) == move


def test_spellings_of_cards():
    assert [parse_card(str(card)).index for card in DECK] == list(range(52))
    assert parse_cards("Th, B♠ D♦") == parse_cards("10H JS QD")
    assert parse_cards("x xx -- ??") == (UNKNOWN,) * 4


@pytest.mark.parametrize(
    ("text", "mark", "shows"),
    [
        ("8D to 3!", "good", None),
        ("8D to 3 ?!", "dubious", None),
        ("draw?", "mistake", None),
        ("draw??", "blunder", None),
        ("draw shows ??", None, "xx"),
        ("ziehen zeigt 6♥", None, "6H"),
        ("AH to F! shows 2H", "good", "2H"),
        ("draw shows 2H 3H 4H?", "mistake", "2H 3H 4H"),
    ],
)
def test_marks_and_shown_cards(text, mark, shows):
    written = parse_move(text)
    assert (written.mark, written.shows) == (mark, shows and parse_cards(shows))


@pytest.mark.parametrize(
    "text", ["", "8D to", "1H to 3", "8X to 3", "xx to 3", "draw 2", "draw shows", "8D to ²"]
)
def test_unreadable_moves(text):
    with pytest.raises(UnreadableMove):
        parse_move(text)


def test_prose_names_cards_by_symbol_or_in_capitals():
    assert [str(card) for *_, card in cards_in_prose("as 8♦ and QS, ad ASK 4s")] == ["8D", "QS"]


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("ziehen A♣", "ziehen shows A♣"),
        ("draw 2H, 3H, 4H", "draw shows 2H 3H 4H"),
        ("8D on 9C KC", "8D on 9C shows KC"),
        ("ah up! (2h)", "ah up! shows 2h"),
    ],
)
def test_cards_behind_a_move_need_their_word(text, remedy):
    with pytest.raises(UnreadableMove, match=f'write "{remedy}"'):
        parse_move(text)
    assert parse_move(remedy).shows


def test_a_card_that_may_be_the_unnamed_one_is_asked_for():
    session = sitting("deal: {up: 5H 8D 9C AH 7C 3D 10H}")
    assert "6S is not the last card" in str(told(session, "5h on 6s")[0].message)
    assert 'first say "name 6S"' in str(told(session, "ah up", "5h on 6s")[0].message)
    told(session, "name 6S", "5h on 6s")
    assert session.here.table.column(4).up == parse_cards("6S 5H")


def test_a_suit_symbol_may_stand_in_a_standard_form():
    assert Card("A♠") is Card("AS")
    assert Move(" 8♦ TO 3") == Move("8D to 3")


def test_a_move_can_be_sent_to_another_process():
    move = Move("8D to 3")
    assert pickle.loads(pickle.dumps(move)) == move
