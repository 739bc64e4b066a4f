"""Seeded games for the coach's tests. The interpreted engine plays fewer and shorter ones."""

import random
from functools import cache

import tutor
from tests.helpers import picture
from tutor.rules import LENIENT, USUAL, Rules, deal_numbered
from tutor.search import COMPILED

RULE_SETS = {"draw-1": LENIENT, "draw-3": Rules(3), "three-passes": USUAL, "one-pass": Rules(1, 1)}
GAMES = 3 if COMPILED else 1
LENGTH = 1000 if COMPILED else 25

# The last pass, with every card known. Drawing buries 10H under JH for good.
TRAP = """\
rules: {draw: 3, passes: 3}
deal:
  columns: [/ KS QH, / KD QS JD 10S 9D, empty, empty, KC, empty, / QD JS 10D]
  stock: JH
  waste: 8D KH 10H
  foundations: QC 7D 9H 9S
  pass: 3
"""


@cache
def coached(rules, number, slips=0.0):
    """Each table of a game with its hint. The player obeys, but for a share of random moves."""
    rng, table, game = random.Random(number), deal_numbered(number, rules), []
    while len(game) < LENGTH:
        advice = tutor.hint(table)
        game.append((table, advice))
        if advice.move is None:
            break
        table = table.play(rng.choice(table.legal_moves()) if rng.random() < slips else advice.move)
    return game


def many_hints(rules):
    """From games of an obedient player, and of a careless one, who gets into odder positions."""
    return [
        pair for number in range(1, GAMES + 1) for pair in coached(rules, number, 0.15 * (number % 3 == 0))
    ]


def table_with(stock, rules="{}", first="/ 7C", last="xx xx xx xx xx xx / KS"):
    """Column 6 hides five cards under 5S. The stock has been seen, and forgotten cards fill it up."""
    columns = (
        f"{first} | xx / KC | xx xx / KD | xx xx xx / JH | xx xx xx xx / JD | xx xx xx xx xx / 5S | {last}"
    )
    return picture(columns, rules, stock=stock + " xx" * (24 - len(stock.split())), stock_seen="true")


def codes(reasons):
    return [reason.code for reason in reasons]
