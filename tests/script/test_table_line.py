"""A table in one line: writing it, reading it, and that nothing is lost on the way."""

import random
from dataclasses import replace

import pytest

import tutor
from tests.helpers import random_game
from tutor.rules import UNKNOWN, Column, Rules, deal_numbered, line_of
from tutor.script import read_table_line

COLUMNS = "KH QS | KC QD JS 10H | 2/9C 8D 7C 6H | 1/6S 5H 4S 3D | - | 4/8C | 4/4D"
LINE = f"{COLUMNS} | foundations 2C 2H | waste 9D | stock 20"
TABLE = tutor.loads("""\
deal:
  columns: [/ KH QS, / KC QD JS 10H, xx xx / 9C 8D 7C 6H, xx / 6S 5H 4S 3D, empty, 4/8C, 4 / 4D]
  foundations: 2H 2C
  waste: 9D
  stock: 20
""").start
ALL_RULES = [Rules(draw, passes) for draw in (1, 3) for passes in (None, 1, 2, 3)]


def test_the_line_of_a_table_and_of_its_view():
    assert line_of(TABLE) == line_of(TABLE.view()) == LINE
    assert TABLE.column(6) == Column((UNKNOWN,) * 4, TABLE.column(6).up)


def test_the_line_names_no_card_that_the_player_has_not_seen():
    assert line_of(deal_numbered(24, Rules(3, 2))) == (
        "5C | 1/9H | 2/AC | 3/8C | 4/7D | 5/6S | 6/KH | stock 24 | draw 3 | passes 2"
    )


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        f"{COLUMNS} | foundations 2H 2C | waste 9D",
        f"{COLUMNS} | Waste: 9D Stock=20, draw1 passes unlimited pass 1 F 2H 2C.",
        f"draw 1 | {COLUMNS} | Fundamente 2H 2C | Ablage 9D | Talon 20 | Durchgänge unbegrenzt",
        f'"{LINE}"',
        f"„| {LINE} |“\n",
        LINE.lower().replace(" | ", ";"),
        LINE.replace("/", " / ").replace(" ", "\xa0 "),
        LINE.replace("H ", "♥\ufe0f").replace("QS", "D ♠").replace("10", "T"),
        LINE.replace("2/", "xx xx ").replace("1/", "xx/").replace("-", "empty").replace("KH", "0/KH"),
    ],
)
def test_as_people_write_it(text):
    assert read_table_line(text) == TABLE


def test_a_number_counts_the_covered_cards_of_the_waste():
    table = read_table_line(f"{COLUMNS} | foundations 2H 2C | waste 5/9D")
    assert line_of(table).endswith("waste xx xx xx xx xx 9D | stock 15")


@pytest.mark.parametrize(
    ("stock", "seen"),
    [("20", False), ("xx " * 20, False), ("20 seen", True), ("20 pass 2", True), ("AS" + " xx" * 19, True)],
)
def test_when_the_stock_has_been_seen(stock, seen):
    assert read_table_line(LINE.replace("20", stock)).stock_seen == seen


@pytest.mark.parametrize(
    ("old", "new", "at", "cause"),
    [
        ("| - ", "", "KH", "6 columns"),
        ("| - ", "| | ", "KH", "write - for an empty one"),
        ("8D", "8X", "8X", '"8X"'),
        ("waste 9D", "waste 8C", "8C | s", "8C is in the deal twice, here and at character 62"),
        ("7C 6H", "7C 6C", "2/", "6C cannot lie on 7C"),
        ("4/8C", "4 8C", "4 8C", 'only before a "/"'),
        ("4/8C", "6/8C", "6/", "can hide at most 5"),
        ("4/8C", "999999999/8C", "999999999", "more cards than a whole deck"),
        ("4/8C", "4/", "4/ ", "no face-up card"),
        ("waste", "wast", "wast", 'did you mean "waste"'),
        ("waste", "junk", "junk", "neither a card"),
        ("stock 20", "stock 19", "KH", "add up to 51"),
        ("stock 20", "stock 20 stock 20.", "stock 20.", "twice"),
        ("stock 20", "stock 20 seen AS", "AS", "stands alone"),
        ("stock 20", "draw 2", "2", "write 1 or 3"),
        ("stock 20", "draw", "draw", "the value is missing"),
        ("stock 20", "passes 2 pass 3", "3", "a number from 1 to 2"),
        ("foundations 2C 2H | waste 9D | stock 20", "waste 9D", "KH", "leave 24 for the stock"),
    ],
)
def test_a_fault_is_told_with_its_place(old, new, at, cause):
    text = LINE.replace(old, new)
    with pytest.raises(tutor.GameError) as refused:
        read_table_line(text)
    (problem,) = refused.value.problems
    assert cause in str(problem)
    assert problem.span.column == text.rindex(at) + 1


def reachable_tables(seed):
    """From games in which some cards are never named, or whose stock was looked through at the start."""
    rng = random.Random(seed)
    start = deal_numbered(seed + 1, ALL_RULES[seed % len(ALL_RULES)])
    unnamed = rng.choice([0, 0, 0.1, 0.5, 1])
    start = start.with_cards(tuple(UNKNOWN if rng.random() < unnamed else card for card in start.cards()))
    return list(random_game(replace(start, stock_seen=rng.random() < 0.3), seed, 150))


@pytest.mark.parametrize("seed", range(40))
def test_the_line_holds_all_that_the_player_knows(seed):
    for table in reachable_tables(seed):
        line = line_of(table)
        assert line == line_of(table.view())
        assert read_table_line(line).view() == table.view(), line


@pytest.mark.parametrize("seed", range(16))
def test_the_line_gets_the_hint_of_its_game(seed):
    table = random.Random(seed).choice(reachable_tables(seed))
    assert tutor.hint(tutor.loads(line_of(table)).start) == tutor.hint(table)
