"""Tables that a program has put together, which no reader of game files has looked at."""

import random
from dataclasses import replace

import pytest

import tutor
from tests.helpers import one_pass_short, random_game
from tutor import search
from tutor.rules import DECK, DRAW, UNKNOWN, Card, Column, Rules, deal_numbered, parse_cards

SOUND = replace(tutor.loads(one_pass_short()).table(), stock_seen=True)
FRESH = deal_numbered(24)
ENTRIES = {
    "solve": tutor.solve,
    "hint": tutor.hint,
    "proof": search.proof,
    "winnable": search.winnable,
    "shorten": lambda table: search.shorten(table, tutor.Solution("winnable", (DRAW,))),
    "plans": lambda table: search.plans(table.view()),
    "weigh": lambda table: search.weigh(table.view(), DRAW),
}


def with_column(number, down, up, **more):
    columns = list(SOUND.columns)
    columns[number - 1] = Column(parse_cards(down), parse_cards(up))
    return replace(SOUND, columns=tuple(columns), **more)


IMPOSSIBLE = [
    (with_column(5, "10S QC 10C", "KD JS"), "column 5 are not a run"),
    (with_column(2, "", "QD QH"), "column 2 are not a run"),
    (with_column(2, "", "xx QH"), "column 2 are not a run"),
    (with_column(5, "10S QC 10C JS KD", ""), "column 5 has too many"),
    (with_column(7, "10D 9C JD", ""), "column 7 has too many"),
    (with_column(1, "9H", "KH", stock=parse_cards("7S")), "column 1 has too many"),
    (replace(SOUND, columns=(*SOUND.columns, Column())), "seven columns"),
    (replace(SOUND, stock=parse_cards("9H 9H")), "two places"),
    (replace(SOUND, stock=parse_cards("9H AS")), "two places"),
    (replace(SOUND, stock=parse_cards("9H")), "52 cards"),
    (replace(SOUND, stock=(Card(34), Card(99))), "52 cards"),
    (replace(SOUND, stock=(34, 45)), "52 cards"),
    (replace(FRESH, columns=(Column(), *FRESH.columns[1:]), waste=FRESH.column(1).up), "more than 24"),
    (replace(SOUND, foundations=(8, 8, 8)), "four foundations"),
    (replace(SOUND, foundations=(8, 8, 15, -1)), "four foundations"),
    (replace(SOUND, rules=Rules(0)), "a draw is"),
    (replace(SOUND, rules=Rules(1, 0)), "no pass 1"),
    (replace(SOUND, pass_number=2), "no pass 2"),
    (replace(SOUND, pass_number=0), "no pass 0"),
]


@pytest.mark.parametrize("entry", ENTRIES)
@pytest.mark.parametrize(("table", "flaw"), IMPOSSIBLE, ids=[flaw for _, flaw in IMPOSSIBLE])
def test_a_table_that_no_game_leads_to_is_refused(entry, table, flaw):
    with pytest.raises(ValueError, match=f"no game .* {flaw}"):
        ENTRIES[entry](table)


def tampered(seed):
    """A table of a random game, with two cards swapped, some forgotten, and the stock cut anywhere."""
    rng = random.Random(seed)
    rules = Rules(rng.choice((1, 3)), rng.choice((None, 1, 3, 10**20)), seed % 3 > 0, seed % 2 > 0)
    *_, table = random_game(deal_numbered(seed + 1, rules), seed, rng.randrange(1, 300))
    cards = list(table.cards())
    first, second = rng.sample(range(len(DECK) - sum(table.foundations)), 2)
    cards[first], cards[second] = cards[second], cards[first]
    forgotten = rng.sample(DECK, rng.choice((0, 1, 2, 8)))
    table = table.with_cards(tuple(UNKNOWN if card in forgotten else card for card in cards))
    talon = table.waste + table.stock
    cut = rng.randint(0, len(talon))
    return replace(table, waste=talon[:cut], stock=talon[cut:], stock_seen=rng.random() < 0.5)


@pytest.mark.skipif(not search.COMPILED, reason="too slow interpreted")
def test_a_tampered_table_is_refused_or_gets_legal_advice():
    refused = advised = 0
    for table in map(tampered, range(120)):
        try:
            table.verify()
        except ValueError:
            refused += 1
            continue
        solution = tutor.solve(table, 0)
        assert bool(solution.moves) == (solution.verdict == "winnable" and not solution.sample)
        for plan in () if table.unnamed_places() else search.plans(table.view(), quick=True):
            assert plan.moves[0] in table.legal_moves()
            advised += 1
    assert min(refused, advised) > 20
