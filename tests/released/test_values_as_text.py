"""Cards, moves and tables to and from text, in the Python API. These tests may only be added to."""

import pickle
from dataclasses import replace

import pytest

import tutor
from tutor import Card, Move


def test_each_card_and_move_is_made_from_its_standard_form():
    cards = [Card(index) for index in range(53)]
    assert [Card(str(card)) for card in cards] == cards
    moves = [Move("draw"), Move("redeal"), *(Move("foundation", card) for card in cards)]
    moves += [Move("column", card, column) for card in cards for column in range(1, 8)]
    assert [Move(str(move)) for move in moves] == moves


def test_case_and_suit_symbols_do_not_matter(sample):
    assert Card("AS") is Card("as") is Card("A♠") is Card(39) is Card(index="39")
    assert Move("8D to 3") == Move(" 8♦ TO 3") == Move(kind="column", card=Card("8D"), column=3)
    assert Move("Draw") == Move("draw")
    assert Move("AH to F") in sample.table(0).legal_moves()


def test_a_move_is_a_value():
    move = Move("8D to 3")
    assert {move: 1}[pickle.loads(pickle.dumps(move))] == 1
    assert str(replace(move, column=4)) == "8D to 4"


@pytest.mark.parametrize("text", ["", "8D", "8D to 8", "1D to 3", "123 to F", "8D on 9C", "shuffle"])
def test_text_that_is_no_move_is_refused(text):
    with pytest.raises(tutor.IllegalMove, match="8D to 3"):
        Move(text)


@pytest.mark.parametrize("name", ["", "1S", "AS KH", -1])
def test_what_is_no_card_is_refused(name):
    with pytest.raises(ValueError, match="card"):
        Card(name)


def test_a_table_is_printed_as_the_player_sees_it():
    table = tutor.loads("deal: {number: 24}").table().play("draw")
    assert str(table) == "5C | 1/9H | 2/AC | 3/8C | 4/7D | 5/6S | 6/KH | waste 10C | stock 23"
    assert str(table) in repr(table)
    assert not [
        card for card in table.cards() if card not in table.view().cards() and str(card) in repr(table)
    ]
