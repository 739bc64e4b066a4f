"""Small games that many tests share."""

import random
from textwrap import dedent

import tutor
from tutor.coach.checks import check
from tutor.script import Source

DEAL = """\
deal:
  columns:
    - 4S
    - KC 8D
    - xx xx 9C
    - xx 6S 2H AH
    - 2C JS QD 5H 7C
    - xx xx xx xx 8C 3D
    - xx xx xx xx 4D QS 10H
  stock: 6H AC 9D KH
"""

NEARLY_WON = """\
deal:
  columns: [/ KS QH, KC / QS, KH, empty, empty, empty, empty]
  foundations: KD QC JH JS
"""


def with_moves(moves, deal=DEAL):
    """A game file whose first step is on line 12."""
    margin = " " if moves.startswith("[") else ""
    return f"{deal}moves:\n{margin}{dedent(moves).strip()}\n"


def problems_of(text):
    return check(Source("game.yaml", text))[1]


def faults_of(text):
    """Each problem as its line and code."""
    return [(problem.span.line, problem.message.code) for problem in problems_of(text)]


def plain(blocks):
    """The text of the presenter's paragraphs."""
    return "\n\n".join("".join(run.text for run in block) for block in blocks if block)


def picture(columns, rules="{}", **piles):
    """The table of a game under way. Columns are parted by `|`; those left off are empty."""
    rows = [row.strip() for row in columns.split("|")]
    deal = {"columns": rows + ["empty"] * (7 - len(rows))} | piles
    return tutor.loads(f"rules: {rules}\ndeal: {deal}".replace("pass_number", "pass")).table()


def random_game(table, seed, length=120):
    """Each table of a game of random legal moves."""
    rng = random.Random(seed)
    for _ in range(length):
        yield table
        if not (moves := table.legal_moves()):
            return
        table = table.play(rng.choice(moves))


def one_pass_short(passes=1):
    """A small game that is lost with one pass through the stock, and can be won with two."""
    return f"""\
rules: {{passes: {passes}}}
deal:
  columns: [KH, QD / QH, KC, 9D / JH, 10S QC 10C JS / KD, 9S, 10D 9C / JD]
  foundations: 8C 8D 8H 6S
  stock: 9H 7S
  waste: 8S JC 10H QS KS
"""
