"""Seeded games for the coach's tests. The interpreted engine plays fewer and shorter ones."""

import random
from functools import cache

import tutor
from tests.helpers import picture
from tutor.rules import LENIENT, USUAL, Rules, deal_numbered
from tutor.search import COMPILED

RULE_SETS = {
    "draw-1": LENIENT,
    "draw-3": Rules(3),
    "three-passes": USUAL,
    "one-pass": Rules(1, 1),
    "house": Rules(3, 3, take_back=False, whole_runs=True),
}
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

ONLY_RED_SEVEN = (
    "KS QH JC 10D 9C 8H 7C 6H 5C 4D 3C | 6C 5D | KH QC JD 10C 9H 8C 7H | KD QS | 2/8D 7S 6D | 1/JS | 2/5H"
    " 4C 3H 2C | foundations 3D 6S | waste 2H JH AH 8S | stock QD 10S 9S 9D | pass 7"
)
TWO_RED_TENS = (
    "- | 1/10D 9C | 2/9S 8D 7C 6H 5C | 3/JH 10C 9H | 3/JD | 3/JC | 5/3S | foundations 3C | waste KH QD 8H"
    " 9D 7D 10H 2S 2D 4S | stock 3H 6D 5D 6S KC 4H 3D 8C AH QC | pass 2 | draw 3 | passes 3"
)
TRAP_ON_THE_WASTE = (
    "- | KH QS JH 10S 9H | 2/8H 7C 6H 5S 4D | 1/4S 3D 2S | 3/9D | 4/4C 3H | 4/8D | foundations AC 2D | "
    "waste JS 9C 4H JD QC KD 6C KS 7D QD 2H 3C 5H JC 10C 3S | stock 9S 8S | pass 4 | draw 3"
)
SURE_WIN = (
    "KH QS JH 10C 9H | KS QH JC 10H | - | KC QD | - | 1/KD QC JD | JS | foundations 9C 10D 7H 10S | stock"
    " 0 | draw 3"
)
TWINS = "KH | 1/3C | 2/QD | 3/9D | 4/7C | 5/3D | KD 6H AS 2C JC 5C/5S"


def table_of(line):
    return tutor.loads(line).table()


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
