"""Cards, moves and tables to and from text, as the manual's page on Python shows them."""

import pytest

import tutor
from tutor import Card, Move

CARDS = [rank + suit for rank in ("A", *map(str, range(2, 11)), "J", "Q", "K") for suit in "CDHS"]
MOVES = ["draw", "redeal", *(f"{card} to {place}" for card in CARDS for place in "1234567F")]


@pytest.mark.parametrize(("kind", "forms"), [(Card, CARDS), (Move, MOVES)])
def test_each_card_and_move_is_made_from_its_standard_form_in_either_case(kind, forms):
    for form in forms:
        assert str(kind(form)) == form
        assert kind(form.lower()) == kind(form.upper()) == kind(form)


def test_a_move_from_text_equals_the_tables(sample):
    assert Move("AH to F") in sample.table(0).legal_moves()


@pytest.mark.parametrize("text", ["", "8D", "8D to 8", "1D to 3", "123 to F", "8D on 9C", "shuffle"])
def test_text_that_is_no_move_is_refused(text):
    with pytest.raises(ValueError, match="8D to 3"):
        Move(text)


@pytest.mark.parametrize("text", ["", "1S", "AS KH", "39"])
def test_text_that_is_no_card_is_refused(text):
    with pytest.raises(ValueError, match="card"):
        Card(text)


def test_a_table_is_printed_as_the_player_sees_it():
    table = tutor.loads("deal: {number: 24}").table().play("draw")
    assert str(table) == "5C | 1/9H | 2/AC | 3/8C | 4/7D | 5/6S | 6/KH | waste 10C | stock 23"
    assert str(table) in repr(table)
    assert not [
        card for card in table.cards() if card not in table.view().cards() and str(card) in repr(table)
    ]
