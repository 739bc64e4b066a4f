import pickle
import random
from dataclasses import replace

import pytest

import tutor
from tests.helpers import DEAL, picture, random_game
from tutor.rules import (
    COLUMNS,
    DECK,
    DRAW,
    REDEAL,
    UNKNOWN,
    UNSEEN,
    AmbiguousMove,
    IllegalMove,
    Rules,
    deal_numbered,
    parse_cards,
    parse_move,
    to_column,
    to_foundation,
)
from tutor.rules.deals import canonical_number
from tutor.rules.referee import refusal, resolve
from tutor.text import MessageError, Voice

RULES = [Rules(draw, passes) for draw in (1, 3) for passes in (None, 1, 3)]
EVERY_MOVE = [
    DRAW,
    REDEAL,
    *map(to_foundation, DECK),
    *(to_column(card, n) for card in DECK for n in COLUMNS),
]


def through_the_stock(table):
    while table.stock:
        table = table.play(DRAW)
    return table


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", range(1, 4))
def test_there_are_always_52_cards(rules, seed):
    for table in random_game(deal_numbered(seed, rules), seed, 300):
        assert sorted(table.cards()) == list(DECK)
        assert all(column.up or not column.down for column in table.columns)


@pytest.mark.parametrize("rules", RULES)
def test_the_listed_moves_are_those_that_the_referee_allows(rules):
    for table in list(random_game(deal_numbered(7, rules), 1, 200))[::10]:
        allowed = [move for move in EVERY_MOVE if refusal(table, move) is None]
        assert sorted(map(str, table.legal_moves())) == sorted(map(str, allowed))
        assert table.view().legal_moves() == table.legal_moves()


@pytest.mark.parametrize("draw", [1, 3])
def test_a_pass_with_nothing_played_repeats_itself(draw):
    for table in list(random_game(deal_numbered(5, Rules(draw)), 2, 60))[::6]:
        first = through_the_stock(table).play(REDEAL)
        assert through_the_stock(first).play(REDEAL) == replace(first, pass_number=first.pass_number + 1)


@pytest.mark.parametrize(("passes", "allowed"), [(2, False), (3, False), (4, True), (None, True)])
def test_pass_limits(passes, allowed):
    table = replace(through_the_stock(deal_numbered(1, Rules(3, passes))), pass_number=3)
    assert (REDEAL in table.legal_moves()) == allowed


def test_draw_three_turns_the_cards_one_after_the_other():
    table = deal_numbered(1, Rules(draw=3))
    assert table.play(DRAW).waste == parse_cards("4H AC 4D")
    assert through_the_stock(table).play(REDEAL).stock == table.stock


@pytest.mark.parametrize(
    ("at", "move", "why"),
    [
        (16, "9D to 2", "9♦ is red, like 10♥; column 2 takes a black 9"),
        (0, "7C to 7", "7♣ is not one rank below 10♥; column 7 takes a black 9"),
        (9, "QS to 1", "Q♠ is not a king; column 1 is empty and takes only a king"),
        (10, "2C up", "2♣ cannot go up yet; its foundation takes A♣ next"),
        (10, "9C up", "9♣ is covered by 7♣; only a column's last card can go to a foundation"),
        (17, "9D to 2", "9♦ is covered; only the waste's top card, K♥, can be played"),
        (0, "redeal", "the stock still holds 24 cards; you can redeal only when it is empty"),
        (0, "8D to 9", "there is no column 9; the columns are 1 to 7"),
        (0, "AH to F shows 3H", "A♥ to F does not show 3♥"),
    ],
)
def test_a_refusal_names_the_rule(sample, at, move, why):
    with pytest.raises(IllegalMove) as refused:
        sample.table(at).play(move)
    assert Voice("en", "symbols").word(refused.value.message) == why


def test_views_and_refusals_do_not_depend_on_unseen_cards():
    table = deal_numbered(24).play(DRAW)
    unseen = list(table.view().missing())
    swap = dict(zip(unseen, random.Random(1).sample(unseen, len(unseen)), strict=True))
    other = table.with_cards(tuple(swap.get(card, card) for card in table.cards()))
    assert other != table
    assert other.view() == table.view()
    assert [refusal(other, move) for move in EVERY_MOVE] == [refusal(table, move) for move in EVERY_MOVE]


def test_a_view_remembers_the_stock_and_knows_no_card_that_turns_up():
    table = deal_numbered(24)
    assert set(table.view().stock) == {UNSEEN}
    assert through_the_stock(table).play(REDEAL).view().stock == table.stock
    assert table.view().play("AC to F").column(3).up == (UNKNOWN,)
    assert table.view().play(DRAW).waste == (UNKNOWN,)


def test_shows_names_an_unknown_card():
    start = tutor.loads(DEAL).start
    assert start.play("9C to 7 shows AS").column(3).up == parse_cards("AS")
    with pytest.raises(IllegalMove, match="cannot show 4S, which is in column 1"):
        start.play("9C to 7 shows 4S")
    with pytest.raises(IllegalMove, match="has not been named"):
        start.play("9C to 7").play("8D to 3")


def test_kings_have_a_move_for_each_empty_column_and_cards_come_back():
    table = picture("KS | KH | KC | QH | QC", foundations="KD QS JH JC")
    assert {"KS to 6", "KS to 7", "QS to 2", "JH to 5", "KD to 6"} <= set(map(str, table.legal_moves()))
    assert sorted(map(str, table.choices())) == [
        "KS to F",
        "QC to 2",
        "QC to F",
        "QH to 1",
        "QH to 3",
        "QH to F",
    ]
    with pytest.raises(AmbiguousMove, match="QC to F or QC to 2"):
        resolve(table, parse_move("qc"), bare=True)
    assert str(resolve(table, parse_move("ks"), bare=True)) == "KS to F"


def test_tables_are_values(sample):
    table = sample.table(10)
    assert {table: 1}[pickle.loads(pickle.dumps(table))] == 1
    with pytest.raises(AttributeError):
        table.waste = ()


@pytest.mark.parametrize(
    ("number", "face_up", "first_drawn"),
    [
        ("#ms24", "5C 9H AC 8C 7D 6S KH", "10C"),
        (31999, "4C 5C 3D 9C JS QC 6C", "2S"),
        (32000, "QS 5H 7D 6H QD KD 9H", "AD"),
        ("#00000000000000100000", "JH 7C 8S 7H 8C 4C 5D", "6H"),
        (12345678901234567890, "3S 9H QD 10S JS 4H KH", "5D"),
    ],
)
def test_deal_numbers_are_those_of_pysolfc(number, face_up, first_drawn):
    table = deal_numbered(number)
    assert (*(column.up[0] for column in table.columns), table.stock[0]) == parse_cards(
        f"{face_up} {first_drawn}"
    )


@pytest.mark.parametrize(
    ("written", "number"),
    [
        ("12,345", "12345"),
        ("1234-5678", "12345678"),
        ("1.000_000 000", "1000000000"),
        ("12\u202f345", "12345"),
        (" #00024 ", "24"),
        ("100000L", "100000"),
        ("#MS 040,000", "ms40000"),
        ("12345-67890-12345-67890", "12345678901234567890"),
    ],
)
def test_a_number_may_be_written_as_pysolfc_reads_it(written, number):
    assert canonical_number(written) == number
    assert deal_numbered(written) == deal_numbered(number)


@pytest.mark.parametrize("number", [0, "ms0", -1, "x", "", "#,", "0,0", "24l", "1" * 21, f"ms{2**33}"])
def test_numbers_of_no_deal(number):
    with pytest.raises(MessageError, match="there is no deal"):
        deal_numbered(number)
